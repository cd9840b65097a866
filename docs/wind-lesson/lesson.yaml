format: 1
scene: court
minutes: 10
needs: bounce
picture: {step: runaway, ticks: 60}

# The lesson's own sliders. Its rules read them as game->lesson.wind and game->lesson.drag.
sliders:
  - name: wind
    value: 3
    from: -6
    to: 6
    by: 0.5
    label: {en: Wind, es: Viento}
    meaning:
      en: How far the air moves in one tick. Negative is to the left.
      es: Cuánto avanza el aire en un tic. Si es negativo, va hacia la izquierda.
  - name: drag
    value: 0.05
    from: 0.01
    to: 0.3
    by: 0.01
    label: {en: Drag, es: Arrastre}
    meaning:
      en: How well the air grips the ball.
      es: Con cuánta fuerza arrastra el aire a la pelota.

# The files under rules/ work without this. It only gives them titles.
rules:
  move:
    push:
      title: {en: Always push, es: Empujar siempre}
      explanation:
        en: Adds the same push to vx on every tick.
        es: Suma a vx el mismo empujón en cada tic.
    carry:
      title: {en: Carry along, es: Llevar con el aire}
      explanation:
        en: Brings vx a little nearer to the wind's speed on every tick.
        es: En cada tic acerca un poco vx a la velocidad del viento.

set: {ball.x: 40, ball.vx: 0, ball.vy: 0, ball.radius: 10}

steps:
  - id: runaway
    sliders: [wind, drag]
    show: [trail, velocity]
    plot: [ball.vx, wind]
    loop: tick >= 110
    bug:
      feature: move
      buggy: push
      fixed: carry
      symptom: ball.vx > 6.5
      cases:
        - count: 100
          ticks: 200
          vary: {wind: [1, 6], drag: [0.05, 0.3], ball.vx: [-6, 0]}
          set: {ball.vy: 1}
          expect: [always ball.vx <= wind, finally ball.vx > 0.9 and ball.x > 40 and ball.y == 400]
        - count: 100
          ticks: 200
          vary: {wind: [-6, -1], drag: [0.05, 0.3], ball.vx: [0, 6]}
          expect: [always ball.vx >= wind, finally ball.vx < -0.9 and ball.x < 40]
        - count: 50
          ticks: 200
          set: {wind: 0}
          vary: {drag: [0.05, 0.3], ball.vx: [-6, 6]}
          expect: finally ball.vx > -0.1 and ball.vx < 0.1

  - id: against
    set: {ball.x: 275, ball.vx: -8}
    sliders: [wind, drag]
    show: [path, velocity]
    plot: [ball.vx, wind]
    loop: tick >= 170
    question:
      until: tick == 100
      choices:
        left: ball.vx < -0.5
        still: ball.vx >= -0.5 and ball.vx <= 0.5
        right: ball.vx > 0.5

  - id: play
    free-play: yes
    enable: {walls: push-out}
    teaches: move
    set: {ball.x: 275, ball.y: 30, ball.vy: 3}
    choose: {move: [carry, push, straight]}
    show: [path, velocity]
    goal:
      when: tick <= 120 and ball.y >= 360 and ball.x >= 90 and ball.x <= 130
      target: {x: 90, y: 360, width: 40, height: 30}
      solution: {set: {wind: -1.5, drag: 0.2}}

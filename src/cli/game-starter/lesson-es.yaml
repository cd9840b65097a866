# Este archivo dice qué pasa en cada paso. Los textos están en es.md y en.md.
# Sangra con espacios. Una línea que empieza por # es un comentario.
#
#   rebote ./CARPETA         abre la lección, y la recarga cada vez que guardas
#   rebote check ./CARPETA   busca errores, y ejecuta el juego para probar las respuestas

format: 1
scene: game.c                   # cada función a la que llama su tick es una mecánica
minutes: 15

features:
  fall: {en: Fall, es: Caer}
  bounce: {en: Bounce, es: Rebotar}
  jump: {en: Jump, es: Saltar}
rules:
  bounce:
    centre: {title: {en: Bounce by the centre, es: Rebotar por el centro}}
quantities:
  y: {label: {en: Position y, es: Posición y}, unit: px}
  vy: {label: {en: Velocity y, es: Velocidad y}, unit: px/tick}
  gravity: {label: {en: Gravity, es: Gravedad}, unit: px/tick2}
  jump_speed: {label: {en: Jump speed, es: Rapidez del salto}, unit: px/tick}

steps:
  # Un ejercicio empieza con steps/sun/start.c. Una respuesta correcta es steps/sun/solution.c.
  - id: sun
    shapes: {sun: circle}       # para que las condiciones hablen de lo que se dibuja
    ticks: 1
    exercise:
      kind: change
      # Cada nombre tiene bajo {#write} una frase, que dice qué sigue estando mal.
      expect:
        one: always drawn.sun.count == 1
        yellow: always drawn.sun.colour == yellow
        middle: always drawn.sun.x == 320 within 10 and drawn.sun.y == 200 within 10

  - id: face
    shapes:
      head: {kind: circle, pick: largest}
      nose: {kind: circle, pick: smallest}
    ticks: 1
    exercise:
      kind: order
      expect:
        hidden: always drawn.nose.order > drawn.head.order
        colours: always drawn.head.colour == yellow and drawn.nose.colour == red

  - id: roll
    shapes: {ball: circle}
    ticks: 30
    loop: drawn.ball.left > 640
    exercise:
      kind: gap
      expect:
        right: never tick > 0 and change(drawn.ball.x) <= 0

  # Desde aquí, los pasos juegan game.c.
  - id: fall
    enable: {fall: game}        # "game" es la función tal como está en game.c
    sliders: [gravity]
    plot: [vy]
    loop: y > 420
    question:
      until: tick == 10
      choices:
        same: vy == 0.4
        grown: vy == 4

  - id: sinks
    show: [edge]                # notes.c lo dibuja, y mide "sunk"
    loop: tick == 300
    bug:
      feature: bounce
      buggy: centre             # rules/bounce/centre.c
      fixed: game
      symptom: sunk >= 12
      gap: ["if (y > {{GROUND - RADIUS}})", "y = {{GROUND - RADIUS}};"]
      cases:
        count: 20
        ticks: 60
        vary: {y: [100, 300], vy: [0, 6]}
        expect:
          symptom: never sunk > 0.5
          early: never change(vy) < 0 and y < 330
          rises: vy < -2

  # Con una mecánica, el ejercicio es solo esa función. Su solución es la del propio juego.
  - id: jump
    exercise:
      feature: jump
      gap: "vy = {{-jump_speed}};"
      cases:
        ticks: 12
        vary: {jump_speed: [4, 15], vy: [0, 5]}
        input: |
          10 press space
          11 release space
        expect:
          waits: never tick < 10 and vy < 0
          speed: never tick == 10 and vy != -jump_speed

  - id: play
    free-play: yes
    sliders: [jump_speed]

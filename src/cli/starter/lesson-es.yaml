# Este archivo dice qué pasa en cada paso. Los textos están en es.md y en.md.
# Sangra con espacios. Una línea que empieza por # es un comentario.
#
#   rebote ./CARPETA         abre la lección, y la recarga cada vez que guardas
#   rebote check ./CARPETA   busca errores, y ejecuta el juego para probar las respuestas
#   rebote reference         lista las escenas, mecánicas, reglas, magnitudes y dibujos

format: 1
scene: court                    # el tipo de juego: aquí, una pelota en una caja
minutes: 10

steps:
  - id: move                    # su texto está bajo el título que termina en {#move}
    enable: {move: straight}    # mecánica: regla. Sigue activa en los pasos siguientes.
    set: {ball.x: 100, ball.y: 100, ball.vx: 4, ball.vy: 2}
    sliders: [ball.vx, ball.vy]
    show: [axes, trail, velocity]
    loop: ball.x > 530          # cuándo volver a empezar
    # Una predicción. No marcas la opción correcta: se averigua ejecutando el juego.
    question:
      until: tick == 50
      choices:
        added: ball.x == 154
        distance: ball.x == 200
        place: ball.x == 300

  - id: sinks
    set: {ball.radius: 30}
    sliders: [ball.radius]
    show: [contact, trail]
    # Dos reglas para una mecánica. El síntoma debe darse con la primera, y nunca con la segunda.
    bug:
      feature: walls
      buggy: centre
      fixed: push-out
      symptom: ball.sunk >= 20
      # Lo que hace toda buena corrección. Con esto, tu clase puede escribir la suya y comprobarla.
      # Cada nombre tiene bajo {#symptom} una frase, que dice qué sigue estando mal.
      cases:
        ticks: 100
        vary: {ball.x: [60, 490], ball.y: [60, 340], ball.vx: [-9, 9], ball.vy: [-9, 9]}
        expect:
          symptom: [never ball.ploughing == 1, never ball.sunk >= 20]
          early: always ball.false_bounces == 0
          speed:
            - always abs(ball.vx) == abs(start(ball.vx))
            - always abs(ball.vy) == abs(start(ball.vy))
          jumps: always abs(change(ball.x)) <= 20 and abs(change(ball.y)) <= 20
          turns:
            - never tick >= 1 and ball.vx != 0 and change(ball.x) == 0 and change(ball.vx) == 0
            - never tick >= 1 and ball.vy != 0 and change(ball.y) == 0 and change(ball.vy) == 0

  - id: aim
    set: {ball.x: 100, ball.y: 100, ball.vx: 4, ball.vy: 1}
    sliders: [ball.vx, ball.vy]
    show: [path]
    # Vale cualquier forma de cumplir un reto. Tu solución demuestra que hay alguna.
    goal:
      # Cada nombre tiene bajo {#goal} una frase: una línea de la lista del reto.
      when:
        inside: finally ball.x == 400 within 20 and ball.y == 300 within 20
        in-time: finally tick <= 60
      target: {x: 380, y: 280, width: 40, height: 40}
      solution: {set: {ball.vx: 6, ball.vy: 4}}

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

  - id: aim
    set: {ball.x: 100, ball.y: 100, ball.vx: 4, ball.vy: 1}
    sliders: [ball.vx, ball.vy]
    show: [path]
    # Vale cualquier forma de cumplir un reto. Tu solución demuestra que hay alguna.
    goal:
      when: tick <= 60 and ball.x >= 380 and ball.x <= 420 and ball.y >= 280 and ball.y <= 320
      target: {x: 380, y: 280, width: 40, height: 40}
      solution: {set: {ball.vx: 6, ball.vy: 4}}

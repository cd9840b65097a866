format: 1
scene: game.c
order: 1
chapter: start
minutes: 45
picture: {step: play, ticks: 120, frame: {x: 80, y: 160, width: 480, height: 240}}
steps:
  - id: circle
    teaches-c: [call]
    shapes: {ball: circle}
    ticks: 1
    exercise:
      kind: change
      expect:
        one: always drawn.ball.count == 1
        moved: always drawn.ball.x == 320 within 20 and drawn.ball.y == 200 within 20
        small: always drawn.ball.width >= 100
        huge: always drawn.ball.width <= 400

  - id: place
    shapes: {ball: circle}
    show: [grid]
    ticks: 1
    question: {choices: [up, down, right], answer: down}
    exercise:
      kind: change
      expect:
        one: always drawn.ball.count == 1
        across: always drawn.ball.x == 500 within 15
        height: always drawn.ball.y == 100 within 15

  - id: steer
    shapes: {ball: circle}
    show: [distances]
    demo: 1 pointer 320 200
    exercise:
      kind: change
      cases:
        ticks: 2
        input: |
          1 pointer 100 300
          2 pointer 500 80
        expect:
          one: never tick > 0 and drawn.ball.count != 1
          across: [never tick == 1 and drawn.ball.x != 100, never tick == 2 and drawn.ball.x != 500]
          height: [never tick == 1 and drawn.ball.y != 300, never tick == 2 and drawn.ball.y != 80]

  - id: colour
    shapes:
      apple: {kind: circle, pick: largest}
      leaf: {kind: circle, pick: smallest}
    ticks: 1
    exercise:
      expect:
        two: always drawn.apple.count == 2
        leaf: always drawn.leaf.colour == green
        red: always drawn.apple.colour == red

  - id: order
    shapes:
      tree: {kind: circle, pick: largest}
      apple: {kind: circle, pick: smallest}
    ticks: 1
    exercise:
      kind: order
      expect:
        sky: always drawn.tree.count == 2 and drawn.background == sky
        hidden: always drawn.apple.order > drawn.tree.order
        green: always drawn.tree.colour == green
        red: always drawn.apple.colour == red

  - id: mend
    shapes:
      apple: {kind: circle, pick: largest}
      leaf: {kind: circle, pick: smallest}
    ticks: 1
    exercise:
      kind: mend
      expect:
        two: always drawn.apple.count == 2
        colours: always drawn.apple.colour == red and drawn.leaf.colour == green

  - id: variable
    teaches-c: [variable, double]
    shapes:
      apple: {kind: circle, pick: largest}
      leaf: {kind: circle, pick: smallest}
    ticks: 1
    exercise:
      kind: change
      cases:
        - expect:
            two: always drawn.apple.count == 2
            apart: always drawn.leaf.x == drawn.apple.x within 35 and drawn.leaf.y == drawn.apple.y within 70
        - vary: {x: [60, 580]}
          expect:
            apple: always drawn.apple.x == x
            follows: always drawn.leaf.x == x within 35

  - id: tick
    teaches-c: [update]
    shapes: {apple: circle}
    show: [boxes]
    ticks: 20
    loop: tick == 200
    question:
      until: tick == 10
      choices: {once: x == 102, each: x == 120}
    exercise:
      kind: change
      expect:
        one: always drawn.apple.count == 1
        falls: never tick > 0 and change(drawn.apple.y) <= 0
        straight: always change(drawn.apple.x) == 0

  - id: divide
    teaches-c: [int]
    shapes: {leaf: circle}
    show: [meant]
    ticks: 90
    loop: tick == 400
    question:
      until: tick == 60
      choices: {half: y == 80, whole: y == 110, none: y == 50}
    bug:
      symptom: tick >= 30 and y == start(y)
      gap: "y += {{1.0}} / 2;"
      cases:
        count: 1
        ticks: 20
        expect:
          symptom: never tick > 0 and change(drawn.leaf.y) == 0
          speed: never tick > 0 and change(drawn.leaf.y) != 0.5

  - id: if
    teaches-c: [if, compare]
    shapes: {apple: circle}
    ticks: 230
    exercise:
      kind: gap
      cases:
        - expect:
            early: never tick > 0 and change(y) <= 0 and previous(y) < 370
            gone: never y > 460
        - count: 5
          vary: {y: [1, 3]}
          expect:
            skips: never y > 460

  - id: keys
    teaches-c: [const]
    quantities:
      speed: {label: {en: Speed, es: Rapidez}, unit: px/tick}
    shapes: {basket: rectangle}
    sliders: [speed]
    exercise:
      cases:
        count: 5
        ticks: 12
        vary: {speed: [2, 9]}
        input: |
          3 press right
          6 release right
          9 press left
        expect:
          waits: [never tick < 3 and change(x) != 0, never tick >= 6 and tick < 9 and change(x) != 0]
          right: never tick >= 3 and tick < 6 and change(x) <= 0
          speed: never tick >= 3 and tick < 6 and change(x) != speed
          left: never tick >= 9 and change(x) != -speed

  - id: else
    teaches-c: [else]
    shapes: {sun: circle}
    exercise:
      uses: {no-else: [else]}
      cases:
        ticks: 6
        input: |
          3 press space
          5 release space
        expect:
          day: [never tick < 3 and drawn.background != sky, never tick >= 5 and drawn.background != sky]
          night: never tick >= 3 and tick < 5 and drawn.background != navy
          sun: always drawn.sun.count == 1 and drawn.sun.colour == yellow

  - id: bool
    teaches-c: [bool, not]
    shapes: {}
    exercise:
      kind: change
      cases:
        ticks: 12
        input: |
          3 press space
          5 release space
          8 press space
          10 release space
        expect:
          begins: never tick < 3 and drawn.background != sky
          dark: never tick >= 3 and tick < 8 and drawn.background != navy
          back: never tick >= 8 and drawn.background != sky

  - id: and
    teaches-c: [and, or]
    shapes: {ball: circle}
    show: [zones]
    ticks: 215
    exercise:
      kind: change
      expect:
        left: never x < 199 and drawn.ball.colour == green
        inside: never x > 201 and x < 399 and drawn.ball.colour != green
        right: never x > 401 and drawn.ball.colour == green

  - id: score
    teaches-c: [increment, text]
    shapes: {words: text}
    show: [box]
    exercise:
      kind: change
      cases:
        ticks: 8
        input: |
          2 press space
          3 release space
          5 press space
          6 release space
        expect:
          no-text: always drawn.words.count >= 1
          counts: [never tick == 1 and score != 0, never tick == 4 and score != 1, never tick == 8 and score != 2]
          shown: always drawn.words.last_number == score

  - id: braces
    teaches-c: [braces]
    ticks: 240
    loop: tick == 400
    question:
      until: tick == 30
      choices: {none: score == 0, one: score == 1, many: score == 30}
    bug:
      symptom: score >= 20
      gap: ["(y > 400) {{{}}", "{{} }}//"]
      cases:
        count: 5
        vary: {y: [0, 300]}
        expect:
          symptom: never change(score) != 0 and change(y) > 0 and y < 396
          stuck: never tick > 0 and previous(y) < 396 and y == 0
          falls: never tick > 0 and previous(y) < 396 and change(y) != 4
          back: [never y > 404, never change(y) < 0 and y > 4]
          point: never change(y) < 0 and change(score) != 1

  - id: catch
    exercise:
      cases:
        - count: 8
          ticks: 45
          set: {y: 240, basket: 320}
          vary: {x: [285, 355]}
          expect:
            early: never change(score) != 0 and previous(y) < 290
            lifted: never change(y) < 0 and previous(y) < 290
            many: never score > 1
            point: never tick == 40 and score < 1
            back: never tick == 40 and y > 150
        - count: 8
          ticks: 45
          set: {y: 240, basket: 320}
          vary: {x: [60, 250]}
          expect:
            far: [always score == 0, never change(y) < 0 and previous(y) < 390]
            lost: [never y > 404, never change(y) < 0 and y != 0]
        - count: 8
          ticks: 40
          set: {y: 240, x: 500}
          vary: {basket: [470, 530]}
          expect:
            anywhere: finally score == 1

  - id: play
    scene: game.c
    free-play: yes
    quantities:
      basket_speed: {label: {en: Speed of the basket, es: Rapidez de la cesta}, unit: px/tick}
      first_speed: {label: {en: Speed of the first apple, es: Rapidez de la primera manzana}, unit: px/tick}
      goal: {label: {en: Points to win, es: Puntos para ganar}}
    sliders: [basket_speed, first_speed, goal]

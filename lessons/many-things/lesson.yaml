format: 1
scene: game.c
order: 2
chapter: start
minutes: 50
needs: [first-lines]
picture: {step: play, ticks: 170, frame: {x: 20, y: 100, width: 600, height: 300}}
steps:
  - id: function
    teaches-c: [function]
    shapes:
      moon: {kind: circle, colour: white}
      sun: {kind: circle, colour: yellow}
    ticks: 1
    exercise:
      expect:
        moon: always drawn.moon.count >= 1
        sun: always drawn.sun.count >= 1

  - id: argument
    teaches-c: [argument]
    shapes:
      left: {kind: circle, pick: leftmost}
      right: {kind: circle, pick: rightmost}
      left_ring: {kind: ring, pick: leftmost}
      right_ring: {kind: ring, pick: rightmost}
    ticks: 1
    exercise:
      kind: change
      expect:
        three: always drawn.left.count >= 3 and drawn.left_ring.count >= 3
        ball: always drawn.left.y != drawn.right.y within 5
        ring:
          - always drawn.left_ring.y == drawn.left.y and drawn.right_ring.y == drawn.right.y
          - always drawn.left_ring.x == drawn.left.x and drawn.right_ring.x == drawn.right.x
        high: always drawn.left.y == 100 and drawn.right.y == 300

  - id: return
    teaches-c: [return]
    shapes: {moon: {kind: circle, pick: smallest}}
    exercise:
      kind: gap
      cases:
        - ticks: 1
          expect:
            middle: always drawn.moon.x == (left + right) / 2 within 1
            any: always drawn.moon.y == 200 within 1
        - ticks: 1
          vary: {left: [40, 200], right: [400, 600]}
          expect:
            any: always drawn.moon.x == (left + right) / 2 within 1

  - id: while
    teaches-c: [while]
    shapes:
      inner: {kind: ring, pick: smallest}
      outer: {kind: ring, pick: largest}
    ticks: 1
    exercise:
      kind: order
      expect:
        few: always drawn.inner.count == 5
        first: always drawn.inner.width == 60 within 5

  - id: for
    teaches-c: [for]
    shapes:
      first: {kind: circle, pick: leftmost}
      last: {kind: circle, pick: rightmost}
    show: [places]
    ticks: 1
    question: {choices: [from-one, from-zero, to-three], answer: from-zero}
    exercise:
      kind: change
      expect:
        few: always drawn.first.count >= 8
        many: always drawn.first.count <= 8
        placed: always drawn.first.x == 40 within 5 and drawn.last.x == 600 within 10

  - id: array
    teaches-c: [array]
    show: [boxes]
    ticks: 40
    loop: tick == 300
    question:
      until: tick == 40
      choices:
        leftmost: ys[0] > start(ys[0])
        second: ys[1] > start(ys[1])
    exercise:
      kind: change
      uses: {no-loop: [for, while]}
      expect:
        first: never tick > 0 and change(ys[0]) <= 0
        rest:
          - never tick > 0 and change(ys[1]) <= 0
          - never tick > 0 and change(ys[2]) <= 0
          - never tick > 0 and change(ys[3]) <= 0

  - id: bounds
    quantities:
      count: {label: {en: 'count: how many to launch', es: 'count: cuántos lanzar'}}
    sliders: [count]
    show: [boxes]
    loop: tick == 200
    question:
      until: tick == 60
      choices: {three: flying == 3, four: flying == 4}
    bug:
      symptom: flying > count
      gap: "i {{<}} count"
      expect:
        symptom: never flying > count
        few: never tick > 0 and flying < count
        first: never tick > 0 and change(ys[0]) >= 0
        order: always out_of_turn == 0
      cases:
        - count: 20
          ticks: 5
          vary: {count: [1, 5]}
        - count: 1
          ticks: 5
          set: {count: 6}

  - id: struct
    teaches-c: [struct]
    exercise:
      cases:
        ticks: 12
        input: |
          3 press up
          6 release up
          9 press right
        expect:
          waits: [never tick < 3 and change(ship.y) != 0, never tick >= 6 and change(ship.y) != 0]
          up: never tick >= 3 and tick < 6 and change(ship.y) >= 0
          straight: never tick < 9 and change(ship.x) != 0
          right: never tick >= 9 and change(ship.x) <= 0

  - id: structs
    shapes:
      first: {kind: circle, pick: leftmost}
      last: {kind: circle, pick: rightmost}
    ticks: 5
    loop: tick == 380
    exercise:
      kind: gap
      expect:
        across: always drawn.first.x == stars[0].x and drawn.last.x == stars[2].x
        height: always drawn.first.y == stars[0].y and drawn.last.y == stars[2].y

  - id: sprite
    shapes:
      rocket: sprite
      ball: circle
    demo: 1 pointer 320 200
    exercise:
      kind: change
      cases:
        ticks: 2
        input: |
          1 pointer 100 300
          2 pointer 500 80
        expect:
          no-rocket: always drawn.rocket.count >= 1
          ball: always drawn.ball.count == 0
          follows:
            - never tick == 1 and abs(drawn.rocket.x - 100) + abs(drawn.rocket.y - 300) > 2
            - never tick == 2 and abs(drawn.rocket.x - 500) + abs(drawn.rocket.y - 80) > 2

  - id: sound
    teaches-c: [char]
    shapes: {}
    show: [ripple]
    exercise:
      cases:
        ticks: 16
        input: |
          3 press s
          7 release s
          10 press w
          12 release w
        expect:
          noisy: [never tick < 3 and heard.count > 0, never tick > 6 and tick != 10 and heard.count > 0]
          silent: never tick == 3 and heard.count == 0
          repeats: never tick > 3 and tick <= 6 and heard.count > 0
          other: never tick == 10 and heard.count == 0

  - id: chance
    show: [landings]
    ticks: 2000
    exercise:
      kind: change
      expect:
        jumps: never change(x) != 0 and change(y) > 0
        outside: always x >= 0 and x <= 640
        same: finally moves >= 15
        narrow: finally leftmost < 220 and rightmost > 420

  - id: pointer
    teaches-c: [pointer]
    show: [arrow]
    loop: tick == 360
    exercise:
      cases:
        ticks: 9
        input: |
          4 press space
          7 release space
        expect:
          red: [never tick > 0 and tick < 4 and change(red) <= 0, never tick >= 7 and change(red) <= 0]
          blue: never tick == 4 and change(blue) <= 0
          once: never tick > 4 and tick < 7 and change(blue) <= 0

  - id: arrow
    teaches-c: [arrow]
    ticks: 10
    loop: tick == 300
    exercise:
      expect:
        right: never tick > 0 and change(comet.x) <= 0
        both: never tick > 0 and change(moon.x) <= 0
        falls: [never tick > 0 and change(comet.y) <= 0, never tick > 0 and change(moon.y) <= 0]
        same: always change(comet.x) == change(moon.x)

  - id: copy
    show: [copies]
    ticks: 60
    loop: tick == 240
    question:
      until: tick == 60
      choices:
        fall: stars[0].y > 80
        stay: stars[0].y == 80
    bug:
      symptom: tick >= 30 and stars[0].y == start(stars[0].y)
      gap: ["Thing {{*}}star = {{&}}stars[i];", "star{{->}}y += 1;"]
      cases:
        count: 1
        ticks: 10
        expect:
          symptom: never tick > 0 and change(stars[0].y) == 0
          all:
            - always change(stars[1].y) == change(stars[0].y)
            - always change(stars[2].y) == change(stars[0].y)
          down: never tick > 0 and change(stars[0].y) < 0
          straight: always change(stars[0].x) == 0 and change(stars[1].x) == 0 and change(stars[2].x) == 0

  - id: rule
    scene: court
    enable: {move: straight, walls: centre}
    set: {ball.vx: 6, ball.vy: 4}
    show: [velocity, trail]
    exercise:
      kind: gap
      feature: walls
      cases:
        - count: 10
          ticks: 12
          set: {ball.y: 200}
          vary: {ball.x: [520, 530], ball.vx: [3, 8], ball.vy: [-3, 3]}
          expect:
            right: finally ball.vx < 0
            speed: always abs(ball.vx) == abs(start(ball.vx))
            slant: always ball.vy == start(ball.vy)
        - count: 10
          ticks: 12
          set: {ball.y: 200}
          vary: {ball.x: [20, 30], ball.vx: [-8, -3], ball.vy: [-3, 3]}
          expect:
            left: finally ball.vx == -start(ball.vx)

  - id: play
    scene: game.c
    free-play: yes
    quantities:
      ship_speed: {label: {en: Speed of the rocket, es: Rapidez del cohete}, unit: px/tick}
      fall_speed: {label: {en: Speed of the fall, es: Rapidez de la caída}, unit: px/tick}
      goal: {label: {en: Stars to win, es: Estrellas para ganar}}
    sliders: [ship_speed, fall_speed, goal]

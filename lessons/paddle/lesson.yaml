format: 1
scene: court
order: 30
chapter: pong
minutes: 30
starter: pong
needs: [angles]
hue: 213
picture: {step: hit, ticks: 38, frame: {x: 0, y: 235, width: 200, height: 100}}
set: {wall.left: -10000}
steps:
  - id: pointer
    enable: {walls: wrapped, paddle: jump, steer: pointer}
    show: [steering]
    demo: |
      15 pointer 20 300
      40 pointer 20 120
      65 pointer 20 390
    loop: tick >= 95

  - id: easing
    enable: {steer: keys, paddle: ease}
    sliders: [ease]
    show: [steering]
    plot: [left.y, left.target]
    demo: |
      1 pointer 20 300
      60 pointer 20 200
    loop: tick >= 120
    question:
      until: tick == 2
      choices:
        same: left.y == 220
        less: left.y == 219
        tiny: left.y == 211
    goal:
      when:
        there: tick == 10 and left.y >= 299
        gentle: never left.vy > 40
      solution: {set: {ease: 39%}}

  - id: limit
    teaches-c: [call]
    enable: {paddle: limited}
    sliders: [left.top_speed, ease, left.height]
    show: [steering]
    plot: left.vy
    demo: |
      1 pointer 20 400
      45 pointer 20 0
    loop: tick >= 110
    question:
      until: tick == 40
      choices:
        pointer: left.y > 395
        wall: left.y == 390
        half: left.y == 360

  - id: keys
    teaches-c: [bool]
    teaches: steer
    sliders: [left.top_speed, ease]
    show: [steering]
    plot: left.vy
    demo: |
      10 press up
      22 release up
      45 press down
      69 release down
    loop: tick >= 95

  - id: box
    enable: {move: straight, direction: from-angle, touch: overlap}
    set: {ball.x: 110, ball.y: 233, ball.angle: 270°, ball.speed: 1.5}
    sliders: [ball.radius, left.height, left.width]
    show: [boxes, velocity, trail]
    plot: left.touched
    loop: ball.x < 0
    question:
      until: ball.x <= 20
      choices:
        touches: left.touched == 1
        misses: left.touched == 0

  - id: hit
    enable: {score: off-screen, serve: sideways, hit: clear}
    set: {ball.angle: 250°}
    sliders: [ball.speed, left.height]
    show: [rally, score, boxes, trail]
    demo: |
      1 pointer 20 290
    loop: tick >= 110
    goal:
      when:
        five: rally >= 5
      ticks: 700
      solution:
        input: |
          1 pointer 20 290
          124 pointer 20 110
          260 pointer 20 290
          396 pointer 20 110
          532 pointer 20 290

  - id: score
    teaches-c: [braces]
    teaches: score
    set: {ball.angle: 250°}
    sliders: [ball.speed, serve.margin]
    show: [score, trail]
    plot: right.score

  - id: sticky
    set: {ball.x: 66, ball.y: 120, ball.angle: 225°, ball.speed: 6, tick.rate: 12}
    sliders: [{name: ball.speed, from: 0.5, to: 10}, {name: tick.rate, to: 30}]
    show: [rattle, boxes, velocity, path]
    plot: ball.vx
    loop: ball.y > 310
    bug:
      feature: hit
      buggy: always
      fixed: approaching
      gap: "if ({{ball->vx * game->paddle.facing}} < 0)"
      symptom: hit.flips >= 10
      expect:
        slant: always hit.skewed == 0
        shove: always hit.shoved == 0
        negative: always ball.angle >= 0
        too-large: always ball.angle <= 360.1°
      cases:
        - count: 100
          ticks: 10
          vary:
            ball.x: [35, 55]
            ball.y: [180, 220]
            ball.angle: [240°, 300°]
            ball.speed: [4, 20]
          expect: {through: always hit.missed == 0, rattles: never hit.flips >= 3}
        - count: 150
          ticks: 12
          vary:
            ball.x: [14, 28]
            ball.y: [180, 220]
            ball.angle: [185°, 355°]
            ball.speed: [0.5, 4]
          expect: {through: always hit.missed == 0, rattles: never hit.flips >= 3}
        - count: 100
          ticks: 12
          vary: {ball.x: [12, 25], ball.y: [192, 208], ball.angle: [10°, 170°], ball.speed: [1, 2]}
          expect: {rattles: never hit.flips >= 3, pulled-back: finally ball.vx > 0}
        - count: 100
          ticks: 10
          set: {wall.right: 10000}
          vary:
            ball.x: [495, 515]
            ball.y: [180, 220]
            ball.angle: [60°, 120°]
            ball.speed: [4, 20]
          expect: {rival: always hit.missed == 0, rival-rattles: never hit.flips >= 3}
        - count: 150
          ticks: 12
          set: {wall.right: 10000}
          vary:
            ball.x: [522, 536]
            ball.y: [180, 220]
            ball.angle: [5°, 175°]
            ball.speed: [0.5, 4]
          expect: {rival: always hit.missed == 0, rival-rattles: never hit.flips >= 3}
        - count: 100
          ticks: 12
          set: {wall.right: 10000}
          vary:
            ball.x: [525, 538]
            ball.y: [192, 208]
            ball.angle: [190°, 350°]
            ball.speed: [1, 2]
          expect: {rival-rattles: never hit.flips >= 3, pulled-back: finally ball.vx < 0}
        - count: 100
          ticks: 30
          set: {ball.x: 150, ball.y: 200}
          choose: {move: [straight, legs, substeps], touch: [overlap, path], cap: [speed, "off"]}
          vary:
            ball.angle: [260°, 280°]
            ball.speed: [5, 100]
            left.width: [2, 40]
            left.height: [60, 380]
          expect: {later: [always hit.missed == 0, never hit.flips >= 3]}
        - count: 60
          ticks: 200
          set: {wall.left: -10000, wall.right: 10000, autopilot.on: 1, ball.x: 275}
          choose:
            steer: [keys, shared]
            autopilot: stand-in
            paddle: [limited, ease]
            opponent: [perfect, blunder, slow, chase, late, human, tuned, steady, second-player]
            referee: first-to
            move: legs
            touch: path
            deflect: [even, zones]
            trigger: full-speed
            faster: along
            serve: [reset, slow-again]
            curve: [guarded, steady, subtracts, rescales]
            heading: below-pi
            predict: unfold
          vary: {ball.angle: [45°, 135°], ball.speed: [6, 30]}
          expect: {later: [always hit.missed == 0, never hit.flips >= 3]}
    question:
      until: tick == 32
      choices:
        soon: hit.flips <= 3
        end: hit.flips > 3 and ball.y > 235
        never: left.touched == 1
    goal:
      rule: buggy
      when:
        sixty: hit.flips >= 60
      solution: {set: {ball.speed: 1}}

  - id: play
    teaches: paddle
    free-play: yes
    set: {lively: 1, serve.first: 1, ball.speed: 12}
    sliders: [ball.speed]
    choose: {paddle: [limited, ease], hit: [approaching, clear, always]}
    show: [rally, score, trail]
    shuffle: yes

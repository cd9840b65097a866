format: 1
scene: court
order: 40
chapter: pong
minutes: 30
starter: pong
needs: [paddle]
hue: 233
picture: {step: paddle, ticks: 8, frame: {x: 0, y: 125, width: 280, height: 140}}
set: {wall.left: -10000, ball.angle: 270°}
steps:
  - id: jumps
    enable:
      steer: keys
      paddle: limited
      move: straight
      direction: from-angle
      walls: wrapped
      hit: approaching
      score: off-screen
      serve: sideways
      touch: overlap
    set: {ball.speed: 18, tick.rate: 6}
    sliders: [{name: ball.speed, from: 10, to: 30, by: 1}]
    show: [boxes, leap, trail]
    smooth: no
    loop: tick >= 28
    goal:
      when:
        through: finally ball.tunnels >= 1
        first: finally serve.count == 0
      ticks: 28
      solution: {set: {ball.speed: 30}}

  - id: paddle
    enable: {move: legs}
    set: {ball.speed: 30, tick.rate: 5}
    sliders: [{name: ball.speed, from: 10, to: 100, by: 1}, {name: tick.rate, to: 30}]
    show: [boxes, leap, shots, trail]
    smooth: no
    loop: tick >= 18
    bug:
      feature: touch
      buggy: overlap
      fixed: path
      gap:
        - "if (before > 0 && {{after <= 0}})"
        - "double y = from.y + {{share}} * (ball->y - from.y);"
      symptom: ball.tunnels >= 1
      expect:
        thin-air: always hit.phantoms == 0
        behind: always hit.depth <= left.width + 12
        place: always hit.shoved == 0
        overlap: always hit.unnoticed == 0
      cases:
        - count: 100
          ticks: 12
          set: {ball.x: 200.5}
          vary: {ball.y: [172, 228], ball.speed: [21, 100]}
          expect:
            level: always ball.tunnels == 0
            velocity: always ball.speed == start(ball.speed)
        - count: 100
          ticks: 3
          set: {ball.x: 200.5}
          vary: {ball.y: [172, 228], ball.speed: [100, 1000]}
          expect: {fastest: always ball.tunnels == 0}
        - count: 30
          ticks: 5
          set: {ball.x: 100.5, ball.speed: 50}
          vary: {ball.y: [230.5, 234.5]}
          expect: {graze: left.hits >= 1}
        - count: 30
          ticks: 5
          set: {ball.x: 100.5, ball.speed: 50}
          vary: {ball.y: [165.5, 169.5]}
          expect: {graze: left.hits >= 1}
        - count: 400
          ticks: 6
          vary:
            ball.x: [35, 120]
            ball.y: [130, 270]
            ball.angle: [241°, 299°]
            ball.speed: [5, 300]
          expect: {slanting: always ball.tunnels == 0}
        - count: 300
          ticks: 8
          vary: {ball.x: [0, 70], ball.y: [120, 280], ball.angle: [190°, 350°], ball.speed: [2, 40]}
        - count: 300
          ticks: 6
          set: {wall.right: 10000}
          vary:
            ball.x: [430, 515]
            ball.y: [130, 270]
            ball.angle: [61°, 119°]
            ball.speed: [5, 300]
          expect: {rival: always ball.tunnels == 0}
        - count: 200
          ticks: 8
          set: {wall.right: 10000}
          vary:
            ball.x: [480, 550]
            ball.y: [120, 280]
            ball.angle: [10°, 170°]
            ball.speed: [2, 40]
        - count: 200
          ticks: 6
          set: {ball.x: 150.5}
          choose: {move: [legs, straight, substeps]}
          vary:
            ball.y: [20, 380]
            ball.angle: [241°, 299°]
            ball.speed: [25, 400]
            left.y: [100, 300]
            left.width: [2, 40]
            left.height: [20, 380]
          expect: {size: always ball.tunnels == 0}
        - count: 40
          ticks: 200
          set: {wall.right: 10000, autopilot.on: 1, margin: 50°, serve.margin: 60°}
          choose:
            steer: [keys, shared]
            autopilot: stand-in
            paddle: [limited, ease]
            opponent: [perfect, blunder, slow, chase, late, human, tuned, steady, second-player]
            referee: first-to
            deflect: [even, zones]
            trigger: full-speed
            faster: along
            serve: [reset, slow-again]
            curve: [guarded, steady, subtracts, rescales]
            heading: below-pi
            predict: unfold
          vary: {ball.angle: [60°, 120°], ball.speed: [6, 30]}
        - count: 15
          ticks: 300
          set: {wall.right: 10000, serve.first: 1}
          choose: {opponent: follower, hit: flip, faster: across, walls: push-out, serve: diagonal}
          vary: {serve.vx: [2, 9], serve.vy: [-1, 1]}
          expect: {rival: always ball.tunnels == 0}
    question:
      choices: [ten, twenty, thirty]
      answer: twenty
    goal:
      rule: buggy
      when:
        fast: finally ball.speed > 60
        bounced: finally left.hits >= 1
        first: finally serve.count == 0
      ticks: 18
      solution: {set: {ball.speed: 85}}

  - id: legs
    teaches: move
    set: {ball.x: 400, ball.y: 235, ball.angle: 225°, ball.speed: 400, tick.rate: 1, left.y: 170}
    sliders: [{name: ball.speed, from: 50, to: 1000, by: 10}, {name: tick.rate, to: 30}]
    show: [legs, boxes]
    smooth: no
    loop: tick >= 6
    question: {until: tick == 1, mark-within: 50}

  - id: cap
    enable: {touch: overlap, cap: speed}
    set: {ball.speed: 60, tick.rate: 8}
    sliders: [cap]
    show: [boxes, leap, shots, trail]
    smooth: no
    loop: tick >= 24
    goal:
      when:
        none: finally shots.through == 0
        highest: finally cap >= 20
      solution: {set: {cap: 20}}

  - id: thick
    enable: {cap: "off"}
    teaches: touch
    set: {ball.speed: 45, tick.rate: 6}
    sliders: [left.width]
    show: [boxes, leap, shots, trail]
    smooth: no
    loop: tick >= 16
    goal:
      when:
        none: finally shots.through == 0
        thinnest: finally left.width <= 35
      solution: {set: {left.width: 35}}

  - id: substeps
    enable: {move: substeps}
    set: {ball.speed: 90, tick.rate: 2}
    sliders: [substeps]
    show: [boxes, legs, shots]
    smooth: no
    loop: tick >= 6
    question:
      choices: [four, five, nine]
      answer: five

  - id: play
    enable: {move: legs, touch: path}
    free-play: yes
    set: {lively: 1, serve.first: 1, ball.speed: 24, left.height: 140, left.top_speed: 30, ease: 30%}
    sliders:
      - {name: ball.speed, from: 10, to: 1000, by: 2}
      - {name: left.height, to: 380}
      - {name: tick.rate, to: 30}
    choose: {touch: [path, overlap], move: [legs, straight, substeps]}
    show: [rally, score, leap, trail]
    shuffle: yes

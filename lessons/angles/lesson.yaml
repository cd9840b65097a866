format: 1
scene: court
order: 20
chapter: pong
minutes: 35
needs: [bounce]
picture: {step: triangle, ticks: 20}
steps:
  - id: triangle
    enable: {move: straight, direction: from-angle}
    teaches: move
    set: {ball.angle: 55°}
    sliders: [ball.angle, {name: ball.speed, to: 9}]
    show: [triangle]
    loop: tick >= 20

  - id: direction
    teaches: direction
    sliders: [ball.angle, {name: ball.speed, to: 10}]
    show: [angle, components, velocity, trail]
    loop: tick >= 30
    question:
      until: tick == 15
      choices:
        both-positive: ball.vx > 0 and ball.vy > 0
        vy-negative: ball.vx > 0 and ball.vy < 0
        vx-negative: ball.vx < 0 and ball.vy > 0
    goal:
      when: ball.vx >= -3.2 and ball.vx <= -2.8 and ball.vy >= 3.8 and ball.vy <= 4.2
      solution: {set: {ball.speed: 5, ball.angle: 217°}}

  - id: radians
    sliders: [degrees]
    show: [aim, velocity, trail]
    loop: tick >= 36
    bug:
      feature: aim
      buggy: degrees
      fixed: radians
      symptom: aim.error > 10°
      cases:
        ticks: 2
        vary: {degrees: [0, 359]}
        expect: [always aim.error < 0.5°, always ball.speed == 8]
    goal:
      rule: buggy
      when: degrees >= 1 and ball.vx > 7.9
      solution: {set: {degrees: 14}}

  - id: reflect
    enable: {aim: "off", walls: mirror}
    sliders: [ball.angle, ball.speed]
    show: [angle, mirror, velocity, trail]
    plot: ball.angle
    question:
      until: ball.bounces == 1
      choices:
        sixty: ball.angle == 60°
        one-fifty: ball.angle == 150°
        two-ten: ball.angle == 210°
        three-thirty: ball.angle == 330°

  - id: wrap
    enable: {heading: below-pi}
    set: {ball.x: 500, ball.y: 280, ball.angle: 235°, ball.speed: 6}
    sliders: [ball.angle, ball.speed]
    show: [belief, angle, velocity, trail]
    plot: ball.angle
    loop: tick >= 150
    bug:
      feature: walls
      buggy: unwrapped
      fixed: wrapped
      symptom: heading.wrong == 1
      cases:
        count: 300
        ticks: 120
        vary: {ball.x: [40, 510], ball.y: [40, 360], ball.angle: [0°, 359°], ball.speed: [3, 15]}
        expect:
          - always ball.angle >= 0 and ball.angle <= 360°
          - never ball.ploughing == 1
          - always ball.false_bounces == 0
    question:
      until: ball.bounces == 2
      choices:
        small: ball.angle == 55°
        large: ball.angle == 305°
        over: ball.angle == 415°

  - id: serve
    enable: {heading: "off"}
    set: {serve.first: 1}
    sliders: [serve.margin, ball.speed]
    show: [serves, velocity, trail]
    luck: 16
    shuffle: yes
    bug:
      feature: serve
      buggy: anywhere
      fixed: sideways
      symptom: serve.slant < 10° and serve.ticks >= 60
      cases:
        - count: 300
          ticks: 1
          vary: {serve.margin: [20°, 70°], serve.to_right: [0, 1]}
          expect:
            - always serve.slant >= 15°
            - always serve.wrong_side == 0
            - always ball.x >= 260 and ball.x <= 290
        - count: 1
          ticks: 1
          expect: serves.spread >= 15°
    goal:
      when: ball.speed == 8 and serve.margin <= 24° and serves.slow == 0
      solution: {set: {serve.margin: 22°}}

  - id: turn
    enable: {serve: "off"}
    set: {ball.y: 300, ball.angle: 359°, ball.speed: 2.5}
    sliders: [target.angle, target.turn_rate]
    show: [target, velocity, path]
    plot: ball.angle
    loop: tick >= 110
    ticks: 110
    bug:
      feature: turn
      buggy: subtract
      fixed: shortest
      symptom: turn.detour > 90°
      cases:
        count: 300
        ticks: 100
        set: {ball.speed: 1, ball.y: 200}
        vary: {ball.angle: [0°, 359°], target.angle: [0°, 359°], target.turn_rate: [2°, 12°]}
        expect:
          - always turn.detour <= 1°
          - always turn.excess <= 0.01°
          - finally turn.gap <= 0.5°
    question:
      until: turn.gap == 0
      choices: [left, down, right]
      answer: right

  - id: play
    enable: {turn: "off", heading: below-pi}
    teaches: walls
    free-play: yes
    sliders: [ball.angle, ball.speed]
    choose: {walls: [wrapped, mirror, unwrapped]}
    show: [trail, angle, velocity, belief]
    plot: ball.angle

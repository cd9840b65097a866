format: 1
scene: court
order: 20
chapter: pong
minutes: 35
starter: pong
needs: [bounce]
hue: 245
picture: {step: triangle, ticks: 20, frame: {x: 170, y: 65, width: 310, height: 155}}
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
      when:
        across: finally ball.vx == -3 within 0.2
        down: finally ball.vy == 4 within 0.2
      solution: {set: {ball.speed: 5, ball.angle: 217°}}

  - id: radians
    sliders: [degrees]
    show: [aim, velocity, trail]
    loop: tick >= 36
    bug:
      feature: aim
      buggy: degrees
      fixed: radians
      gap: "game->degrees * {{PI / 180}};"
      symptom: aim.error > 10°
      expect:
        speed: always ball.speed == 8
        moved:
          - always ball.x == 275 + tick * ball.vx
          - always ball.y == 200 + tick * ball.vy
      cases:
        - count: 1
          ticks: 3
          expect: {close: always aim.error < 0.5°}
        - count: 100
          ticks: 3
          vary: {degrees: [0, 180]}
          expect: {others: always aim.error < 0.5°}
        - count: 100
          ticks: 3
          vary: {degrees: [180, 359]}
          expect: {leftward: always aim.error < 0.5°}
    goal:
      rule: buggy
      when:
        above-zero: finally degrees >= 1
        rightward: finally ball.vx > 7.9
      solution: {set: {degrees: 14}}

  - id: reflect
    teaches-c: [function, argument, return, static]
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
      gap: ["{{wrap}}(PI - ball->angle)", "angle -= {{2 * PI}} * floor(angle / ({{2 * PI}}));"]
      symptom: heading.wrong == 1
      expect:
        negative: always ball.angle >= 0
        too-large: always ball.angle <= 360.1°
        slant: always ball.skewed_bounces == 0
        thin-air: always ball.false_bounces == 0
        shove: always ball.shoved == 0
      cases:
        - count: 40
          ticks: 15
          vary: {ball.x: [200, 350], ball.y: [375, 394], ball.angle: [70°, 290°]}
          expect: {floor: always ball.missed_bounces == 0, stuck: never ball.flips >= 5}
        - count: 40
          ticks: 15
          vary: {ball.x: [200, 350], ball.y: [6, 25], ball.angle: [0°, 359°]}
          expect: {ceiling: always ball.missed_bounces == 0, stuck: never ball.flips >= 5}
        - count: 40
          ticks: 15
          vary: {ball.x: [6, 25], ball.y: [150, 250], ball.angle: [160°, 359°]}
          expect: {left: always ball.missed_bounces == 0, stuck: never ball.flips >= 5}
        - count: 40
          ticks: 15
          vary: {ball.x: [525, 544], ball.y: [150, 250], ball.angle: [0°, 200°]}
          expect: {right: always ball.missed_bounces == 0, stuck: never ball.flips >= 5}
        - count: 200
          ticks: 100
          vary:
            ball.x: [40, 510]
            ball.y: [40, 360]
            ball.angle: [0°, 359°]
            ball.speed: [1, 20]
            ball.radius: [2, 40]
          expect: {missed: always ball.missed_bounces == 0, stuck: never ball.flips >= 5}
        - count: 60
          ticks: 200
          set:
            wall.left: -10000
            wall.right: 10000
            autopilot.on: 1
            ball.x: 275
            spin.chance: 100%
          choose:
            steer: [keys, shared]
            autopilot: stand-in
            paddle: [limited, ease]
            opponent: [perfect, blunder, slow, chase, late, human, tuned, steady, second-player]
            referee: first-to
            move: legs
            touch: path
            hit: approaching
            deflect: [even, zones]
            trigger: full-speed
            faster: along
            score: off-screen
            serve: [reset, slow-again]
            curve: [guarded, steady, subtracts, rescales]
            heading: below-pi
            predict: unfold
          vary: {ball.angle: [30°, 150°], ball.speed: [6, 30]}
          expect: {pong: [always ball.missed_bounces == 0, never ball.flips >= 5]}
        - count: 60
          ticks: 100
          set: {wall.left: -10000, ball.x: 275, target.turn_rate: 1°}
          choose:
            steer: [pointer, keys]
            paddle: [jump, limited]
            move: [straight, substeps]
            touch: overlap
            hit: [clear, approaching]
            score: off-screen
            serve: sideways
            turn: [shortest, "off"]
            cap: [speed, "off"]
          vary: {ball.angle: [0°, 359°], ball.speed: [5, 60]}
          expect: {missed: always ball.missed_bounces == 0}
    question:
      until: ball.bounces == 2
      choices:
        small: ball.angle == 55°
        large: ball.angle == 305°
        over: ball.angle == 415°

  - id: serve
    teaches-c: [not]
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
      gap: ["&game->random, {{margin}}, {{PI - margin}});", "angle += {{PI}};"]
      symptom: serve.slant < 10° and serve.ticks >= 60
      expect:
        side: always serve.wrong_side == 0
        steep: always serve.slant >= serve.margin - 0.2°
        negative: always ball.angle >= 0
        too-large: always ball.angle <= 360.1°
        middle: never serve.ticks == 0 and abs(ball.x - 275) + abs(ball.y - 200) > 0.5
      cases:
        - count: 300
          ticks: 1
          vary:
            serve.margin: [1°, 85°]
            serve.to_right: [0, 1]
            ball.x: [20, 530]
            ball.y: [20, 380]
          expect: {speed: always ball.speed == 8}
        - count: 1
          ticks: 1
          expect: {surprise: serves.spread >= 15°, both-ways: serves.rarest >= 10%}
        - count: 40
          ticks: 150
          set: {wall.left: -10000, ball.speed: 12, left.height: 20}
          choose:
            steer: keys
            paddle: [limited, ease]
            move: [straight, legs, substeps]
            touch: [overlap, path]
            hit: [approaching, clear, always]
            cap: [speed, "off"]
            score: off-screen
          expect: {speed: always ball.speed == 12}
    goal:
      when:
        speed-8: finally ball.speed == 8
        narrow: finally serve.margin <= 24°
        none-slow: finally serves.slow == 0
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
      gap: ["gap -= {{2 * PI}};", "if (gap < {{-PI}})", "gap += {{2 * PI}};"]
      symptom: turn.detour > 90° and turn.gap > 90°
      expect:
        too-fast: always turn.excess <= 0.01°
        overshoots: never tick >= 1 and previous(turn.gap) <= target.turn_rate and turn.gap > 0.5°
        long-way: always turn.detour <= 1°
        too-slow: never tick >= 1 and turn.gap > 0.5° and change(turn.total) < 0.9 * target.turn_rate
        negative: always ball.angle >= 0
        too-large: always ball.angle <= 360.1°
        speed: always ball.speed == 2.5
        moved:
          - never tick >= 1 and change(ball.x) != previous(ball.vx)
          - never tick >= 1 and change(ball.y) != previous(ball.vy)
      cases:
        - count: 300
          ticks: 48
          set: {ball.y: 200}
          vary: {ball.angle: [0°, 359°], target.angle: [0°, 359°], target.turn_rate: [4°, 15°]}
        - count: 200
          ticks: 5
          set: {ball.y: 200}
          vary: {ball.angle: [0°, 359°], target.angle: [0°, 359°], target.turn_rate: [1°, 4°]}
        - count: 100
          ticks: 2
          set: {ball.angle: 20°}
          vary: {target.angle: [190°, 210°]}
        - count: 100
          ticks: 2
          set: {ball.angle: 340°}
          vary: {target.angle: [150°, 170°]}
        - count: 30
          ticks: 6
          vary: {ball.angle: [350°, 359°], target.angle: [0°, 10°]}
        - count: 30
          ticks: 6
          vary: {ball.angle: [0°, 10°], target.angle: [350°, 359°]}
    question:
      until: turn.gap == 0
      choices: [left, down, right]
      answer: right

  - id: play
    set: {lively: 1}
    enable: {turn: "off", heading: below-pi}
    teaches: walls
    free-play: yes
    sliders: [ball.angle, ball.speed]
    choose: {walls: [wrapped, mirror, unwrapped]}
    show: [trail, angle, velocity, belief]
    plot: ball.angle

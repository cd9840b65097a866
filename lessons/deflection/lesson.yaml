format: 1
scene: court
order: 50
chapter: rivals
minutes: 30
starter: pong
needs: [tunnelling]
picture: {step: aim, ticks: 45, frame: {x: 0, y: 100, width: 340, height: 170}}
set: {wall.left: -10000, wall.right: 10000, ball.angle: 270°}
steps:
  - id: mirror
    enable:
      steer: keys
      paddle: limited
      move: legs
      direction: from-angle
      walls: wrapped
      touch: path
      score: off-screen
      serve: reset
      hit: approaching
    set: {ball.x: 200, ball.y: 113, ball.angle: 250°}
    sliders: [{name: left.y, from: 145, to: 205}]
    show: [fan, offset, velocity, trail]
    loop: tick >= 70
    question:
      until: left.hits == 1
      choices:
        up: ball.angle < 90°
        same: ball.angle == 110°
        steeper: ball.angle > 111°

  - id: offset
    enable: {deflect: zones}
    set: {ball.x: 200, left.y: 220}
    sliders: [{name: left.y, from: 170, to: 230}, left.height]
    show: [fan, offset, trail]
    plot: hit.offset
    loop: tick >= 65

  - id: formula
    teaches-c: [choice]
    set: {ball.x: 200}
    sliders: [{name: left.y, from: 170, to: 230}]
    show: [fan, offset, trail]
    loop: tick >= 65
    bug:
      feature: deflect
      buggy: lopsided
      fixed: even
      gap:
        - "double aim = {{PI / 2}} + PI / 2 * clamp(part, -1, 1);"
        - "aim = {{2 * PI - aim}};"
        - "level - {{most}}, level + {{most}});"
      symptom: left.hits == 1 and right.hits == 0 and hit.offset == 0 and hit.tilt < -10°
      expect:
        backward: always abs(hit.tilt) < 90°
        steep: always abs(hit.tilt) <= 90° - margin + 0.2°
        negative: always ball.angle >= 0
        too-large: always ball.angle <= 360.1°
      cases:
        - count: 30
          ticks: 5
          set: {ball.x: 50}
          vary: {ball.speed: [5, 15]}
          expect:
            centre: finally hit.tilt == 0 within 0.5°
            speed: always ball.speed == start(ball.speed)
        - count: 60
          ticks: 5
          set: {ball.x: 50}
          vary: {ball.y: [166, 188]}
          expect:
            upper: finally hit.tilt <= -3°
            moved:
              - never change(left.hits) == 1 and ball.x != 30 within 10
              - never change(left.hits) == 1 and change(ball.y) != 0 within 3
        - count: 60
          ticks: 5
          set: {ball.x: 50}
          vary: {ball.y: [212, 234]}
          expect: {lower: finally hit.tilt >= 3°}
        - count: 60
          ticks: 5
          set: {ball.x: 500, ball.angle: 90°}
          vary: {ball.y: [166, 234]}
          expect:
            rival: finally hit.tilt * hit.offset >= 0
            speed: always ball.speed == start(ball.speed)
        - count: 1
          ticks: 1
          set: {margin: 5°}
          expect: {uneven: fan.uneven <= 2°, narrow: fan.spread >= 30°, bunched: fan.step >= 0.1°}
        - count: 1
          ticks: 1
          set: {margin: 60°}
          expect: {narrow: fan.spread >= 25°}
        - count: 1
          ticks: 1
          set: {margin: 5°, left.height: 160, right.height: 160}
          expect: {length: [fan.uneven <= 2°, fan.spread >= 30°, fan.step >= 0.1°]}
        - count: 200
          ticks: 2
          set: {ball.x: 31}
          vary: {ball.y: [168, 232], ball.angle: [195°, 345°], margin: [5°, 60°]}
        - count: 200
          ticks: 2
          set: {ball.x: 519}
          vary: {ball.y: [168, 232], ball.angle: [15°, 165°], margin: [5°, 60°]}
        - count: 60
          ticks: 200
          set: {autopilot.on: 1, spin.chance: 100%}
          choose:
            steer: [keys, shared]
            autopilot: stand-in
            paddle: [limited, ease]
            opponent: [perfect, blunder, slow, chase, late, human, tuned, steady, second-player]
            referee: first-to
            trigger: full-speed
            faster: along
            serve: [reset, slow-again]
            curve: [guarded, steady, subtracts, rescales]
            heading: below-pi
            predict: unfold
          vary:
            ball.angle: [45°, 135°]
            ball.speed: [6, 30]
            margin: [15°, 35°]
            left.height: [20, 160]
    question:
      until: left.hits == 1
      choices: [centre, below, end]
      answer: below

  - id: aim
    set: {ball.x: 200, left.y: 185}
    sliders: [{name: left.y, from: 170, to: 230}]
    show: [fan, offset, trail]
    loop: tick >= 85
    goal:
      when:
        there: finally ball.x >= 400 and ball.x <= 430 and ball.y >= 40 and ball.y <= 70
        clean: finally ball.bounces == 0
      target: {x: 400, y: 40, width: 30, height: 30}
      ticks: 85
      solution: {set: {left.y: 214}}

  - id: mean
    set: {ball.x: 130, ball.y: 100, ball.angle: 225°, ball.speed: 6}
    sliders: [{name: left.y, from: 170, to: 230}, margin]
    show: [fan, offset, velocity, trail]
    loop: tick >= 75
    question:
      until: left.hits == 1
      choices:
        aim: ball.angle == 90°
        between: ball.angle == 112.5°
        mirror: ball.angle == 135°
    goal:
      when:
        first: finally left.hits == 1
        level: finally left.hits >= 1 and hit.tilt >= -1° and hit.tilt <= 1°
      ticks: 75
      solution: {set: {left.y: 215}}

  - id: play
    enable: {heading: below-pi, opponent: chase}
    teaches: deflect
    free-play: yes
    set: {lively: 1, ball.speed: 12, margin: 30°}
    sliders: [ball.speed, right.top_speed, left.y]
    choose: {deflect: [even, zones, lopsided]}
    show: [score, fan, trail]
    goal:
      when:
        shot: finally left.hits >= 1
        point: finally left.score >= 1
      solution:
        input: |
          1 pointer 20 228

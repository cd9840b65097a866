format: 1
scene: court
order: 60
chapter: rivals
minutes: 35
starter: pong
needs: [deflection]
hue: 298
picture: {step: curve, ticks: 40, frame: {x: 50, y: 100, width: 390, height: 195}}
set: {wall.left: -10000, wall.right: 10000}
steps:
  - id: curve
    enable:
      steer: keys
      paddle: limited
      opponent: chase
      move: legs
      direction: from-angle
      heading: below-pi
      walls: wrapped
      touch: path
      hit: approaching
      deflect: even
      score: off-screen
      serve: reset
      curve: steady
    set: {ball.x: 60, ball.y: 220, ball.angle: 45°, spin.way: 1}
    sliders: [spin.total, spin.duration]
    show: [spin, velocity, path]
    plot: ball.angle
    loop: tick >= 62
    question: {until: tick == 45, mark-within: 60}
    goal:
      when:
        there: finally ball.x >= 200 and ball.x <= 240 and ball.y >= 330 and ball.y <= 370
        clean: finally ball.bounces == 0
      target: {x: 200, y: 330, width: 40, height: 40}
      ticks: 62
      solution: {set: {spin.total: 150°, spin.duration: 1.1}}

  - id: drift
    set: {ball.x: 60, ball.y: 70, ball.angle: 90°, ball.speed: 5, spin.way: 1}
    sliders: [spin.total, spin.duration]
    show: [velocity, components, trail]
    plot: ball.speed
    loop: tick >= 62
    bug:
      feature: curve
      buggy: pushes
      fixed: rescales
      gap:
        - "hypot({{ball->vx, ball->vy}});"
        - "vx *= {{ball->speed / length}};"
        - "vy *= {{ball->speed / length}};"
      symptom: ball.speed >= 1.2 * start(ball.speed)
      expect:
        faster: always ball.speed <= 1.005 * start(ball.speed)
        slower: always ball.speed >= 0.995 * start(ball.speed)
        wrong-way: never start(spin.way) * sin(change(ball.angle)) < -0.001
      cases:
        - count: 60
          ticks: 55
          set: {ball.x: 275, ball.y: 200}
          vary: {ball.angle: [75°, 105°], ball.speed: [0.5, 3], spin.total: [30°, 90°]}
          expect:
            straight: finally spin.turned >= spin.total / 2
            endless: never tick > 46 and sin(change(ball.angle)) != 0
            sharp: always spin.turned <= 1.1 * spin.total + 1°
            moved:
              - never tick >= 1 and change(ball.x) != previous(ball.vx)
              - never tick >= 1 and change(ball.y) != previous(ball.vy)
        - count: 40
          ticks: 55
          set: {ball.x: 275, ball.y: 200, spin.way: -1}
          vary: {ball.angle: [75°, 105°], ball.speed: [0.5, 3], spin.total: [30°, 90°]}
          expect: {upward: finally spin.turned >= spin.total / 2}
        - count: 40
          ticks: 55
          set: {ball.x: 275, ball.y: 200}
          vary: {ball.angle: [255°, 285°], ball.speed: [0.5, 3], spin.total: [30°, 90°]}
          expect: {leftward: finally spin.turned >= spin.total / 2}
        # Against its slope, where the push slows the ball.
        - count: 60
          ticks: 70
          set: {ball.x: 275, ball.y: 200, ball.speed: 2}
          vary: {ball.angle: [30°, 70°], spin.total: [10°, 90°], spin.duration: [0.2, 2.2]}
          expect:
            sliders:
              - never tick > 30 * spin.duration + 2 and sin(change(ball.angle)) != 0
              - finally spin.turned >= spin.total / 5
        # So slight a curve that a push and a turn come to the same.
        - count: 30
          ticks: 70
          set: {ball.x: 275, ball.y: 200, ball.speed: 2, ball.angle: 90°, spin.total: 10°}
          vary: {spin.duration: [0.6, 2.2]}
          expect: {sliders: finally spin.turned == spin.total within 0.8°}
        - count: 20
          ticks: 10
          set: {ball.x: 275, ball.y: 200, ball.speed: 2, spin.way: 0}
          vary: {ball.angle: [0°, 359°]}
          expect: {no-spin: always spin.turned == 0}
    question:
      until: tick == 45
      choices:
        slower: ball.speed < 4.9
        same: ball.speed == 5 within 0.1
        faster: ball.speed > 5.1
    goal:
      rule: buggy
      when:
        double: finally ball.speed >= 10
        least: finally spin.total <= 110°
      solution: {set: {spin.total: 105°}}

  - id: trigger
    enable: {curve: steady, trigger: full-speed}
    set: {ball.x: 220, ball.angle: 270°, left.y: 60}
    sliders: [spin.chance, spin.total]
    show: [spin, path]
    plot: left.vy
    luck: 2
    demo: |
      11 press down
      27 release down
    loop: tick >= 85
    question:
      until: spin.age == 20
      choices:
        up: ball.vy < 0
        down: ball.vy > 0
    goal:
      when:
        downward: spin.way == 1 and ball.vx > 0 and spin.age == 1
      solution:
        input: |
          1 press down
          19 release down
          19 press up
          30 release up

  - id: wrap
    set: {ball.x: 330, ball.y: 330, ball.angle: 351°, ball.speed: 6, spin.way: 1}
    sliders: [spin.total, spin.duration]
    show: [spin, belief, intent, path]
    plot: ball.angle
    loop: ball.x > 548
    bug:
      feature: curve
      buggy: adds
      fixed: subtracts
      gap: "ball->angle {{-=}} 2 * PI;"
      symptom: heading.wrong == 1
      expect:
        negative: always ball.angle >= 0
        too-large: always ball.angle <= 360.1°
      cases:
        - count: 60
          ticks: 55
          set: {ball.x: 275, ball.y: 200, ball.speed: 2}
          vary: {ball.angle: [250°, 359°]}
          expect:
            clockwise: never tick >= 1 and tick <= 45 and sin(change(ball.angle)) != sin(2°) within 0.005
            endless: always spin.turned <= 92.5°
            speed: always ball.speed == 2
            moved:
              - never tick >= 1 and change(ball.x) != previous(ball.vx)
              - never tick >= 1 and change(ball.y) != previous(ball.vy)
        - count: 60
          ticks: 55
          set: {ball.x: 275, ball.y: 200, ball.speed: 2, spin.way: -1}
          vary: {ball.angle: [0°, 110°]}
          expect:
            anticlockwise: never tick >= 1 and tick <= 45 and sin(change(ball.angle)) != sin(-2°) within 0.005
            endless: always spin.turned <= 92.5°
        - count: 150
          ticks: 70
          set: {ball.x: 275, ball.y: 200, ball.speed: 2}
          vary: {ball.angle: [0°, 359°], spin.total: [10°, 180°], spin.duration: [0.2, 2.2]}
          expect:
            sliders:
              - never tick == 1 and spin.turned * spin.duration * 30 != spin.total within 2°
              - finally spin.turned >= spin.total - 1°
              - finally spin.turned <= spin.total + 1° + spin.turned / spin.duration / 30
        - count: 20
          ticks: 10
          set: {ball.x: 275, ball.y: 200, ball.speed: 2, spin.way: 0}
          vary: {ball.angle: [0°, 359°]}
          expect:
            no-spin: always spin.turned == 0
        - count: 30
          ticks: 300
          set: {ball.angle: 250°, ball.speed: 10, spin.way: 0, spin.chance: 100%}
          random-input: [up, down]
    question:
      until: tick == 5
      choices:
        one: ball.angle == 1°
        over: ball.angle == 361°
        far: ball.angle == 721°

  - id: boomerang
    set: {ball.x: 35, ball.y: 350, ball.angle: 65°, ball.speed: 7, left.y: 350, spin.way: -1}
    sliders: [spin.total, margin]
    show: [spin, velocity, path]
    plot: ball.vx
    loop: tick >= 85
    bug:
      feature: curve
      buggy: subtracts
      fixed: guarded
      gap: "sin({{ball->angle + turn}}) < sin(game->margin)) {\n    {{spin->way = 0}};"
      symptom: spin.reversals >= 1
      expect:
        negative: always ball.angle >= 0
        too-large: always ball.angle <= 360.1°
      cases:
        - count: 60
          ticks: 48
          set: {ball.x: 275, ball.y: 200, ball.speed: 2, spin.way: -1, spin.total: 180°}
          vary: {ball.angle: [60°, 120°], margin: [5°, 55°]}
          expect:
            up: always spin.reversals == 0
            steep: always spin.slant >= margin - 0.2°
            early: finally spin.slant <= margin + 9°
            wrong-way: never sin(change(ball.angle)) > 0.001
        - count: 60
          ticks: 48
          set: {ball.x: 275, ball.y: 200, ball.speed: 2, spin.way: 1, spin.total: 180°}
          vary: {ball.angle: [60°, 120°], margin: [5°, 55°]}
          expect:
            down: always spin.reversals == 0
            steep: always spin.slant >= margin - 0.2°
            early: finally spin.slant <= margin + 9°
            wrong-way: never sin(change(ball.angle)) < -0.001
        - count: 60
          ticks: 48
          set: {ball.x: 275, ball.y: 200, ball.speed: 2, spin.way: -1, spin.total: 180°}
          vary: {ball.angle: [240°, 300°], margin: [5°, 55°]}
          expect:
            leftward: always spin.reversals == 0
            steep: always spin.slant >= margin - 0.2°
            early: finally spin.slant <= margin + 9°
            wrong-way: never sin(change(ball.angle)) > 0.001
        - count: 60
          ticks: 48
          set: {ball.x: 275, ball.y: 200, ball.speed: 2, spin.way: 1, spin.total: 180°}
          vary: {ball.angle: [240°, 300°], margin: [5°, 55°]}
          expect:
            leftward: always spin.reversals == 0
            steep: always spin.slant >= margin - 0.2°
            early: finally spin.slant <= margin + 9°
            wrong-way: never sin(change(ball.angle)) < -0.001
        - count: 30
          ticks: 55
          set: {ball.x: 275, ball.y: 200, ball.speed: 2, spin.way: 1}
          vary: {ball.angle: [20°, 70°]}
          expect:
            safe: never tick >= 1 and tick <= 45 and sin(change(ball.angle)) != sin(2°) within 0.005
            endless: always spin.turned <= 92.5°
            speed: always ball.speed == 2
            moved:
              - never tick >= 1 and change(ball.x) != previous(ball.vx)
              - never tick >= 1 and change(ball.y) != previous(ball.vy)
        - count: 30
          ticks: 55
          set: {ball.x: 275, ball.y: 200, ball.speed: 2}
          vary: {ball.angle: [290°, 340°]}
          expect:
            safe: never tick >= 1 and tick <= 45 and sin(change(ball.angle)) != sin(-2°) within 0.005
            endless: always spin.turned <= 92.5°
        - count: 50
          ticks: 85
          set: {ball.x: 275, ball.y: 200, ball.speed: 2, tick.rate: 100, spin.duration: 0.8}
          vary: {ball.angle: [100°, 140°], spin.total: [10°, 80°]}
          expect:
            sliders:
              - finally spin.turned == spin.total within 1.5°
              - never tick == 40 and 2 * spin.turned != spin.total within 2°
        - count: 100
          ticks: 8
          set: {ball.x: 275, ball.y: 200, ball.speed: 2, spin.duration: 0.2}
          vary: {ball.angle: [40°, 140°], spin.total: [90°, 180°], margin: [5°, 35°]}
          expect:
            tight: always spin.reversals == 0
            steep: always spin.slant >= margin - 0.2°
        - count: 20
          ticks: 10
          set: {ball.x: 275, ball.y: 200, ball.speed: 2, spin.way: 0}
          vary: {ball.angle: [0°, 359°]}
          expect:
            no-spin: always spin.turned == 0
        - count: 20
          ticks: 90
          set: {ball.x: 200, ball.y: 100, ball.speed: 4}
          vary: {ball.angle: [30°, 60°]}
          expect: {endless: always spin.turned <= 92.5°, rally: always spin.reversals == 0}
        - count: 40
          ticks: 300
          set:
            autopilot.on: 1
            margin: 35°
            spin.chance: 100%
            left.top_speed: 4.5
            right.top_speed: 4.5
          choose:
            steer: [keys, shared]
            autopilot: stand-in
            opponent: [perfect, blunder, slow, chase, late, human, tuned, steady, second-player]
            referee: first-to
            faster: along
            serve: [reset, slow-again]
            predict: unfold
          vary: {ball.speed: [6, 20]}
          expect: {rally: always spin.reversals == 0}
    question:
      until: spin.reversals == 1
      choices:
        soon: tick < 20
        vertical: tick == 33
        end: tick >= 45
    goal:
      rule: buggy
      when:
        largest: finally spin.total >= 60°
        onward: finally spin.reversals == 0
        over: finally tick >= 46
      ticks: 85
      solution: {set: {spin.total: 60°}}

  - id: play
    free-play: yes
    set: {lively: 1, ball.angle: 250°, ball.speed: 10, margin: 35°, spin.chance: 100%}
    sliders: [ball.speed]
    choose: {curve: [guarded, subtracts, adds]}
    show: [score, trail]
    shuffle: yes

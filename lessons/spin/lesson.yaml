format: 1
scene: court
order: 60
chapter: pong
minutes: 30
needs: [deflection]
picture: {step: curve, ticks: 40}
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
      when: ball.bounces == 0 and ball.x >= 200 and ball.x <= 240 and ball.y >= 330 and ball.y <= 370
      target: {x: 200, y: 330, width: 40, height: 40}
      ticks: 62
      solution: {set: {spin.total: 150°, spin.duration: 1.1}}

  - id: trigger
    enable: {trigger: full-speed}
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
      when: spin.way == 1 and ball.vx > 0 and spin.age == 1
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
      symptom: heading.wrong == 1
      cases:
        - count: 200
          ticks: 50
          set: {ball.x: 275, ball.y: 200, ball.speed: 3}
          vary: {ball.angle: [200°, 359°]}
          expect:
            - always ball.angle >= 0 and ball.angle <= 360°
            - finally spin.turned >= 87° and spin.turned <= 93°
        - count: 200
          ticks: 50
          set: {ball.x: 275, ball.y: 200, ball.speed: 3, spin.way: -1}
          vary: {ball.angle: [0°, 160°]}
          expect:
            - always ball.angle >= 0 and ball.angle <= 360°
            - finally spin.turned >= 87° and spin.turned <= 93°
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
      symptom: spin.reversals >= 1
      cases:
        - count: 200
          ticks: 60
          set: {ball.x: 275, ball.y: 200, ball.speed: 3}
          vary: {ball.angle: [30°, 150°], spin.way: [-1, 1], spin.total: [60°, 180°]}
          expect: [always spin.reversals == 0, always spin.slant >= 1°]
        - count: 200
          ticks: 60
          set: {ball.x: 275, ball.y: 200, ball.speed: 3}
          vary: {ball.angle: [210°, 330°], spin.way: [-1, 1], spin.total: [60°, 180°]}
          expect: [always spin.reversals == 0, always spin.slant >= 1°]
        - count: 50
          ticks: 60
          set: {ball.x: 275, ball.y: 200, ball.speed: 3, spin.total: 40°}
          vary: {ball.angle: [90°, 130°]}
          expect: finally spin.turned >= 38° and spin.turned <= 42°
        - count: 50
          ticks: 60
          set: {ball.x: 275, ball.y: 200, ball.speed: 3, spin.total: 40°, spin.way: 1}
          vary: {ball.angle: [230°, 270°]}
          expect: finally spin.turned >= 38° and spin.turned <= 42°
    question:
      until: spin.reversals == 1
      choices:
        soon: tick < 20
        vertical: tick == 33
        end: tick >= 45
    goal:
      rule: buggy
      when: tick >= 46 and spin.total >= 60° and spin.reversals == 0
      ticks: 85
      solution: {set: {spin.total: 60°}}

  - id: play
    free-play: yes
    set: {ball.angle: 250°, ball.speed: 10, margin: 35°, spin.chance: 100%}
    sliders: [ball.speed]
    choose: {curve: [guarded, subtracts, adds]}
    show: [score, trail]
    shuffle: yes

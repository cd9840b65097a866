format: 1
scene: court
order: 80
chapter: rivals
minutes: 35
starter: pong
needs: [spin, opponent]
hue: 310
picture: {step: play, ticks: 150, frame: {x: 0, y: 65, width: 420, height: 210}}
set: {wall.left: -10000, wall.right: 10000, tick.rate: 100, left.top_speed: 4.5}
steps:
  - id: score
    enable:
      steer: keys
      autopilot: stand-in
      paddle: limited
      opponent: follower
      move: legs
      heading: below-pi
      predict: unfold
      walls: push-out
      touch: path
      hit: flip
      score: off-screen
      serve: diagonal
      referee: first-to
    set: {serve.first: 1, waiting: 1}
    sliders: [points_to_win]
    show: [score]
    demo: 1 set autopilot.on 1

  - id: faster
    enable: {faster: across}
    set: {serve.first: 1}
    sliders: [speed_up]
    show: [score, pace, path]
    plot: ball.speed
    demo: 1 set autopilot.on 1
    ticks: 400
    question:
      until: rally == 2
      choices: [flatter, same, steeper]
      answer: flatter
    goal:
      when:
        four: finally rally == 4
        three: finally ball.vx == 3
      ticks: 1000
      solution: {set: {speed_up: 0.25}}

  - id: guard
    set: {ball.x: 430, ball.y: 300, ball.vx: 2, ball.vy: 0, left.y: 300, right.y: 300}
    sliders: [{name: right.width, from: 10}, {name: tick.rate, to: 100}]
    show: [depth, lens]
    loop: tick >= 400
    ticks: 400
    bug:
      feature: hit
      buggy: same-side
      fixed: flip
      gap: "if ({{ball->vx * paddle.facing}} < 0)"
      symptom: hit.depth >= 8
      expect:
        slant: always hit.skewed == 0
        shove: always hit.shoved == 0
      cases:
        - count: 100
          ticks: 25
          vary: {ball.x: [490, 499], ball.vx: [1.5, 9], ball.vy: [-3, 3], right.width: [10, 40]}
          expect: {right: always hit.missed == 0, rattles: never hit.flips >= 3}
        - count: 100
          ticks: 25
          vary: {ball.x: [31, 50], ball.y: [285, 315], ball.vx: [-9, -1], ball.vy: [-0.5, 0.5]}
          expect: {left: always hit.missed == 0, rattles: never hit.flips >= 3}
        - count: 100
          ticks: 25
          set: {ball.y: 264, ball.vy: 3}
          vary: {ball.x: [23, 29], ball.vx: [-2, -0.2]}
          expect: {rattles: never hit.flips >= 3, end: finally ball.vx > 0}
        - count: 100
          ticks: 25
          set: {ball.y: 336, ball.vy: -3}
          vary: {ball.x: [521, 527], ball.vx: [0.2, 2]}
          expect: {rattles: never hit.flips >= 3, end: finally ball.vx < 0}
        - count: 100
          ticks: 25
          set: {ball.y: 264, ball.vy: 3}
          vary: {ball.x: [11, 29], ball.vx: [-2, 2]}
          expect: {rattles: never hit.flips >= 3}
        - count: 100
          ticks: 25
          set: {ball.y: 264, ball.vy: 3}
          vary: {ball.x: [521, 539], ball.vx: [-2, 2]}
          expect: {rattles: never hit.flips >= 3}
        - count: 20
          ticks: 400
          set: {autopilot.on: 1, ball.x: 275}
          choose: {opponent: [follower, jittery, steady]}
          vary: {ball.vx: [2, 9], ball.vy: [-3, 3]}
          expect: {rattles: never hit.flips >= 3}
    question:
      until: hit.depth >= 8
      choices:
        left: ball.x < 275
        right: ball.x > 275

  - id: follower
    teaches: opponent
    set: {ball.x: 200, ball.y: 200, ball.vx: 2, ball.vy: 3}
    sliders: [follower.speed]
    show: [score, intent, trail]
    plot: [ball.y, right.y]
    demo: 1 set autopilot.on 1
    loop: serve.count >= 1
    goal:
      when:
        smallest: finally follower.speed <= 2.6
        returned: finally right.hits >= 1
        first: finally serve.count == 0
      solution: {set: {follower.speed: 2.6}}

  - id: jitter
    set: {ball.x: 280, ball.y: 200, ball.vx: 2, ball.vy: 1, left.y: 320}
    sliders: [follower.speed, {name: ball.vy, to: 4}, {name: tick.rate, to: 100}]
    show: [shakes, lens]
    plot: right.vy
    loop: tick >= 170
    ticks: 150
    bug:
      feature: opponent
      buggy: jittery
      fixed: steady
      gap: "step = {{fmin}}(step, fabs({{paddle->target - paddle->y}}));"
      symptom: right.reversals >= 10
      expect:
        too-fast: always right.speed <= follower.speed
        wall: always right.y >= 40 and right.y <= 360
      cases:
        - count: 200
          ticks: 60
          vary: {right.y: [160, 240], ball.vy: [-1.5, 1.5], follower.speed: [2.5, 8]}
          expect:
            shakes: always right.reversals <= 2
            behind: finally right.gap <= 20
            ball:
              - always ball.x == 280 + 2 * tick
              - always ball.y == 200 + tick * start(ball.vy)
        - count: 100
          ticks: 80
          set: {ball.vx: 1, ball.vy: 0}
          vary: {right.y: [170, 230], follower.speed: [0.5, 8]}
          expect: {shakes: always right.reversals <= 1, settles: finally right.gap <= 10}
        - count: 60
          ticks: 10
          set: {ball.x: 275.5, ball.vx: 0.01, ball.vy: 0}
          vary: {ball.y: [20, 380], right.y: [40, 360], follower.speed: [0.5, 8]}
          expect:
            away: never change(right.gap) > 0 and tick >= 2 and right.gap > 10
            too-slow: never tick >= 1 and right.gap > 80 and right.speed < 0.9 * follower.speed
        - count: 30
          ticks: 30
          set: {ball.vy: 0, ball.y: 16, right.y: 60}
          vary: {follower.speed: [2, 8]}
        - count: 30
          ticks: 30
          set: {ball.vy: 0, ball.y: 384, right.y: 340}
          vary: {follower.speed: [2, 8]}
        - count: 50
          ticks: 30
          set: {ball.x: 274.5, ball.vx: -2}
          vary: {ball.y: [50, 350], right.y: [100, 300]}
          expect: {waits: always right.speed == 0}
        - count: 10
          ticks: 400
          set: {autopilot.on: 1}
          choose:
            steer: shared
            direction: from-angle
            walls: wrapped
            hit: approaching
            deflect: even
            trigger: full-speed
            curve: guarded
            faster: along
            serve: slow-again
          vary: {follower.speed: [0.5, 8], ball.angle: [45°, 135°]}
    question:
      until: tick == 2
      choices:
        stays: right.y == 200
        exact: right.y == 201
        past: right.y == 203

  - id: play
    enable:
      steer: shared
      direction: from-angle
      walls: wrapped
      hit: approaching
      deflect: even
      trigger: full-speed
      curve: guarded
      faster: along
      serve: slow-again
      opponent: human
    free-play: yes
    set:
      lively: 1
      serve.first: 1
      serve.to_right: 0
      serve.margin: 60°
      waiting: 1
      margin: 35°
      speed_up: 0.35
      cap: 9
      spin.total: 50°
      spin.duration: 0.8
      spin.chance: 50%
      right.top_speed: 4.5
      serve.speed: 3.5
      late.distance: 220
      slow.speed: 1.5
      human.distance: 280
      human.chance: 6%
    sliders: [serve.speed, left.height, right.top_speed, spin.chance]
    choose:
      opponent: [human, second-player, steady, chase, slow, late, blunder, tuned, perfect]
    show: [score, rally, trail]
    shuffle: yes
    demo: 1 set autopilot.on 1
    loop: serve.count >= 2
    goal:
      when:
        five: left.score >= 5
      ticks: 4200
      solution:
        input: |
          30 press space
          35 release space
          79 press down
          80 release down
          326 press down
          359 release down
          519 press up
          577 release up
          740 press down
          767 release down
          919 press space
          924 release space
          1094 press down
          1111 release down
          1331 press up
          1370 release up
          1759 press down
          1775 release down
          1922 press space
          1927 release space
          2046 press space
          2051 release space
          2205 press down
          2225 release down
          2398 press up
          2458 release up
          2641 press down
          2653 release down
          2826 press down
          2828 release down
          2980 press space
          2985 release space
          3143 press down
          3159 release down
          3424 press down
          3437 release down
          3629 press down
          3663 release down
          3846 press up
          3866 release up

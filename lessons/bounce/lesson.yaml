format: 1
scene: court
order: 10
chapter: pong
minutes: 25
starter: pong
picture: {step: repeats, ticks: 330, frame: {x: 130, y: 180, width: 420, height: 210}}
steps:
  - id: loop
    enable: {move: sideways}
    set: {ball.x: 50, ball.vx: 25, ball.vy: 0, ball.radius: 10, tick.rate: 3}
    sliders: [{name: tick.rate, to: 30}]
    show: [tick, trail]
    smooth: no
    loop: ball.x > 525

  - id: code
    teaches-c: [struct, arrow, variable]
    set: {ball.x: 50, ball.vx: 20, ball.vy: 0, ball.radius: 10, tick.rate: 2}
    sliders: [{name: ball.vx, from: -40, to: 40, by: 5}]
    show: [axes, position, trail]
    smooth: no
    loop: tick >= 24

  - id: steer
    enable:
      move: straight
      direction: from-angle
      walls: wrapped
      touch: overlap
      hit: clear
      score: off-screen
      serve: sideways
      paddle: limited
      steer: keys
    teaches: steer
    set: {lively: 1, wall.left: -10000, ball.angle: 250°, ball.speed: 11, left.height: 90}
    show: [rally]
    demo: |
      1 pointer 20 290
    loop: tick >= 80
    goal:
      when:
        twice: rally >= 2
      solution:
        input: |
          1 press down
          10 release down
          80 press up
          98 release up

  - id: down
    enable:
      steer: "off"
      paddle: "off"
      serve: "off"
      score: "off"
      hit: "off"
      touch: "off"
      walls: "off"
      direction: "off"
      move: vertical
    set: {ball.y: 100, ball.vx: 0, ball.vy: 3, ball.radius: 10}
    sliders: [{name: ball.vy, from: -10, to: 10}]
    show: [axes, position, trail]
    loop: tick >= 95
    question:
      until: tick == 50
      choices:
        up: ball.y < 100
        down: ball.y > 100

  - id: move
    teaches-c: [update]
    enable: {move: straight}
    sliders: [{name: ball.vx, from: -10, to: 10}, {name: ball.vy, from: -10, to: 10}]
    show: [axes, components, velocity, trail]
    loop: tick >= 55
    question: {until: tick == 30, mark-within: 25}
    goal:
      when:
        there: finally ball.x >= 85 and ball.x <= 115 and ball.y >= 85 and ball.y <= 115
        on-time: finally tick == 30
      target: {x: 85, y: 85, width: 30, height: 30}
      solution: {set: {ball.vx: -6, ball.vy: -3.5}}

  - id: walls
    teaches-c: [if, or, compare, pointer]
    enable: {walls: centre}
    sliders: [ball.vx, ball.vy]
    show: [components, trail]
    plot: ball.vy
    question:
      until: ball.bounces == 1
      choices:
        vx: ball.vx < 0 and ball.vy > 0
        vy: ball.vx > 0 and ball.vy < 0
        both: ball.vx < 0 and ball.vy < 0

  - id: edge
    teaches-c: [double]
    sliders: [ball.radius, ball.vy]
    show: [contact, lens, trail]
    plot: ball.sunk
    bug:
      feature: walls
      buggy: centre
      fixed: edge
      gap:
        - "if ({{ball->y - r}} <= wall.top || {{ball->y + r}} >= wall.bottom)"
        - "if ({{ball->x - r}} <= wall.left || {{ball->x + r}} >= wall.right)"
      symptom: ball.sunk >= 5
      expect:
        slant: always ball.skewed_bounces == 0
        thin-air: always ball.false_bounces == 0
        shove: always ball.shoved == 0
      cases:
        - count: 30
          ticks: 30
          vary: {ball.x: [200, 350], ball.y: [360, 380], ball.vx: [-5, 5], ball.vy: [1, 9]}
          expect: {floor: always ball.missed_bounces == 0}
        - count: 30
          ticks: 30
          vary: {ball.x: [200, 350], ball.y: [20, 40], ball.vx: [-5, 5], ball.vy: [-9, -1]}
          expect: {ceiling: always ball.missed_bounces == 0}
        - count: 30
          ticks: 30
          vary: {ball.x: [20, 40], ball.y: [170, 230], ball.vx: [-9, -1], ball.vy: [-5, 5]}
          expect: {left: always ball.missed_bounces == 0}
        - count: 30
          ticks: 30
          vary: {ball.x: [510, 530], ball.y: [170, 230], ball.vx: [1, 9], ball.vy: [-5, 5]}
          expect: {right: always ball.missed_bounces == 0}
        - count: 40
          ticks: 20
          set: {ball.radius: 5.05, ball.vx: 9, ball.vy: 9}
          vary: {ball.x: [520, 530], ball.y: [370, 380]}
          expect: {stuck: never ball.flips >= 5, corner: finally ball.vx < 0 and ball.vy < 0}
        - count: 150
          ticks: 80
          set: {ball.radius: 21.75}
          vary: {ball.x: [60, 490], ball.y: [60, 340], ball.vx: [-20, 20], ball.vy: [-20, 20]}
          expect: {radius: always ball.missed_bounces == 0, stuck: never ball.flips >= 5}
        - count: 150
          ticks: 80
          set: {ball.radius: 2.25}
          choose: {move: [straight, sideways, vertical]}
          vary: {ball.x: [60, 490], ball.y: [60, 340], ball.vx: [-9, 9], ball.vy: [-9, 9]}
          expect: {radius: always ball.missed_bounces == 0, stuck: never ball.flips >= 5}
    goal:
      rule: buggy
      when:
        deep: finally ball.sunk >= 10
        small: finally ball.radius == 5
      solution: {set: {ball.vy: 14}}

  - id: sticky
    teaches-c: [and]
    set: {ball.y: 387, ball.vy: 1}
    sliders: [ball.vy, ball.radius]
    show: [flips, lens, trail]
    plot: ball.vy
    bug:
      feature: walls
      buggy: edge
      fixed: push-out
      gap:
        - "wall.top && {{ball->vy < 0}})"
        - "wall.bottom && {{ball->vy > 0}})"
        - "wall.left && {{ball->vx < 0}})"
        - "wall.right && {{ball->vx > 0}})"
      symptom: ball.flips >= 30
      expect:
        slant: always ball.skewed_bounces == 0
        thin-air: always ball.false_bounces == 0
        shove: always ball.shoved == 0
      cases:
        - count: 50
          ticks: 25
          vary: {ball.y: [380, 396], ball.vx: [-6, 6], ball.vy: [-2, 4]}
          expect:
            floor: never ball.flips >= 5
            floor-missed: always ball.missed_bounces == 0
        - count: 50
          ticks: 25
          vary: {ball.y: [4, 20], ball.vx: [-6, 6], ball.vy: [-4, 2]}
          expect:
            ceiling: never ball.flips >= 5
            ceiling-missed: always ball.missed_bounces == 0
        - count: 50
          ticks: 25
          vary: {ball.x: [4, 20], ball.vx: [-4, 2], ball.vy: [-6, 6]}
          expect:
            left: never ball.flips >= 5
            left-missed: always ball.missed_bounces == 0
        - count: 50
          ticks: 25
          vary: {ball.x: [530, 546], ball.vx: [-2, 4], ball.vy: [-6, 6]}
          expect:
            right: never ball.flips >= 5
            right-missed: always ball.missed_bounces == 0
        - count: 200
          ticks: 40
          vary:
            ball.radius: [20, 40]
            ball.x: [15, 535]
            ball.y: [15, 385]
            ball.vx: [-6, 6]
            ball.vy: [-6, 6]
          expect: {deep: never ball.flips >= 5, radius: always ball.missed_bounces == 0}
        - count: 100
          ticks: 80
          choose: {move: [straight, sideways, vertical]}
          vary: {ball.radius: [2, 40], ball.y: [60, 340], ball.vx: [-20, 20], ball.vy: [-20, 20]}
          expect: {deep: never ball.flips >= 5, radius: always ball.missed_bounces == 0}
        - count: 30
          ticks: 400
          set: {wall.left: -10000, wall.right: 10000, ball.y: 200}
          choose:
            steer: keys
            autopilot: stand-in
            paddle: limited
            opponent: [follower, jittery, steady]
            referee: first-to
            move: legs
            touch: path
            hit: [flip, same-side]
            faster: across
            score: off-screen
            serve: diagonal
            heading: below-pi
            predict: unfold
          vary: {ball.vx: [-6, 6], ball.vy: [2, 9]}
          expect: {pong: [never ball.flips >= 5, always ball.missed_bounces == 0]}
    question:
      until: tick == 2
      choices:
        up: ball.vy < 0
        down: ball.vy > 0
        stopped: ball.vy == 0

  - id: repeats
    set: {ball.vx: 8, ball.vy: 8}
    sliders: [ball.vx, ball.vy]
    show: [path, slope]
    goal:
      when:
        once: finally ball.bounces == 1
        there: finally ball.x >= 510 and ball.y <= 40
      target: {x: 510, y: 10, width: 30, height: 30}
      solution: {set: {ball.vx: 3.5, ball.vy: 7.5}}

  - id: play
    set: {lively: 1}
    free-play: yes
    sliders: [ball.vx, ball.vy, {name: tick.rate, to: 60}]
    choose: {walls: [centre, edge, push-out], move: [straight, sideways, vertical]}
    show: [trail, components, velocity]
    plot: [ball.y]

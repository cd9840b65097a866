format: 1
scene: court
order: 10
chapter: pong
minutes: 25
picture: {step: repeats, ticks: 330}
steps:
  - id: loop
    enable: {move: sideways}
    set: {ball.x: 50, ball.vx: 25, ball.vy: 0, ball.radius: 10, tick.rate: 3}
    sliders: [{name: tick.rate, to: 30}]
    show: [tick, trail]
    smooth: no
    loop: ball.x > 525

  - id: code
    set: {ball.x: 50, ball.vx: 20, ball.vy: 0, ball.radius: 10, tick.rate: 2}
    sliders: [{name: ball.vx, from: -40, to: 40, by: 5}]
    show: [axes, position, trail]
    smooth: no
    loop: tick >= 24

  - id: down
    enable: {move: vertical}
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
    enable: {move: straight}
    sliders: [{name: ball.vx, from: -10, to: 10}, {name: ball.vy, from: -10, to: 10}]
    show: [axes, components, velocity, trail]
    loop: tick >= 55
    question: {until: tick == 30, mark-within: 25}
    goal:
      when: tick == 30 and ball.x >= 85 and ball.x <= 115 and ball.y >= 85 and ball.y <= 115
      target: {x: 85, y: 85, width: 30, height: 30}
      solution: {set: {ball.vx: -6, ball.vy: -3.5}}

  - id: walls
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
    sliders: [ball.radius, ball.vy]
    show: [contact, lens, trail]
    plot: ball.sunk
    bug:
      feature: walls
      buggy: centre
      fixed: edge
      symptom: ball.sunk >= 5
      cases:
        - count: 300
          ticks: 60
          set: {ball.radius: 7.25}
          vary: {ball.x: [60, 490], ball.y: [60, 340], ball.vx: [-9, 9], ball.vy: [-9, 9]}
          expect: [never ball.ploughing == 1, always ball.false_bounces == 0]
        - count: 100
          ticks: 60
          set: {ball.radius: 21.75}
          vary: {ball.x: [60, 490], ball.y: [60, 340], ball.vx: [-9, 9], ball.vy: [-9, 9]}
          expect: [never ball.ploughing == 1, always ball.false_bounces == 0]
    goal:
      rule: buggy
      when: ball.sunk >= 10 and ball.radius == 5
      solution: {set: {ball.vy: 14}}

  - id: sticky
    set: {ball.y: 387, ball.vy: 1}
    sliders: [ball.vy, ball.radius]
    show: [flips, lens, trail]
    plot: ball.vy
    bug:
      feature: walls
      buggy: edge
      fixed: push-out
      symptom: ball.flips >= 30
      cases:
        - count: 150
          ticks: 40
          vary: {ball.x: [5, 545], ball.y: [382, 394], ball.vx: [-6, 6], ball.vy: [-4, 4]}
          expect:
            - never ball.flips >= 5
            - never tick >= 1 and ball.ploughing == 1
            - always ball.false_bounces == 0
        - count: 250
          ticks: 40
          set: {ball.radius: 40}
          vary: {ball.x: [15, 535], ball.y: [15, 385], ball.vx: [-6, 6], ball.vy: [-6, 6]}
          expect:
            - never ball.flips >= 5
            - never tick >= 1 and ball.ploughing == 1
            - always ball.false_bounces == 0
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
      when: ball.bounces == 1 and ball.x >= 510 and ball.y <= 40
      target: {x: 510, y: 10, width: 30, height: 30}
      solution: {set: {ball.vx: 3.5, ball.vy: 7.5}}

  - id: play
    free-play: yes
    sliders: [ball.vx, ball.vy, {name: tick.rate, to: 60}]
    choose: {walls: [centre, edge, push-out], move: [straight, sideways, vertical]}
    show: [trail, components, velocity]
    plot: [ball.y]

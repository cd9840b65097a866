format: 1
scene: drop
order: 90
chapter: basics
minutes: 35
needs: [bounce]
picture: {step: friction, ticks: 110}
steps:
  - id: fall
    enable: {move: vertical, accelerate: constant}
    set: {tick.rate: 10}
    sliders: [gravity, {name: tick.rate, to: 30}]
    show: [ruler, speed, moves, trail]
    plot: ball.vy
    loop: ball.y > 470
    question: {until: tick == 20, mark-within: 25}

  - id: earth
    set: {gravity: 9.8, ball.vy: 0, tick.rate: 1}
    sliders: [gravity]
    show: [ruler, speed, moves, trail]
    plot: ball.vy
    smooth: no
    loop: ball.y > 470

  - id: throw
    set: {gravity: 9.8, ball.y: 200, ball.vy: -29.4, tick.rate: 1}
    sliders: [gravity]
    show: [ruler, speed, moves, trail]
    plot: ball.vy
    smooth: no
    loop: ball.y > 400
    question:
      until: tick == 4
      choices:
        zero: ball.vy == 0
        down: ball.vy == 9.8
        up: ball.vy == -9.8

  - id: edge
    set: {floor.thickness: 160}
    sliders: [ball.radius]
    show: [depth, lens, trail]
    loop: ball.still >= 90
    bug:
      feature: hit-floor
      buggy: centre
      fixed: edge
      symptom: ball.sunk >= 5
      cases:
        count: 300
        ticks: 50
        vary: {ball.y: [20, 180], ball.radius: [2, 30], gravity: [0.5, 3], floor.top: [260, 340]}
        expect:
          - always ball.sunk == 0
          - never tick <= 3 and ball.height <= 0
          - never bounce.impact > 0 and ball.height > 0
          - finally ball.height == 0 and ball.vy == 0

  - id: bounce
    enable: {accelerate: until-equal, hit-floor: kick}
    sliders: [kick, {name: cap, to: 20}]
    show: [ruler, speed, peaks, trail]
    plot: ball.vy
    loop: ball.y > 1000
    goal:
      when: ball.peaks >= 1 and ball.peak >= 75 and ball.peak <= 105
      target: {x: 255, y: 75, width: 40, height: 30}
      solution: {set: {kick: 20}}

  - id: cap
    set: {gravity: 4, tick.rate: 10}
    sliders: [gravity, cap, floor.thickness]
    show: [speed, leap, trail]
    plot: ball.vy
    loop: tick >= 40 and ball.y > 400
    bug:
      feature: accelerate
      buggy: until-equal
      fixed: up-to-cap
      symptom: ball.y > 400
      cases:
        - count: 200
          ticks: 60
          set: {floor.top: 10000}
          vary: {gravity: [0.3, 10], cap: [5, 40], ball.vy: [-5, 5]}
          expect:
            - always ball.vy <= cap
            - never tick >= 1 and ball.vy < cap and ball.pull != gravity
            - never ball.pull > gravity
        - count: 150
          ticks: 120
          vary: {gravity: [0.5, 10], cap: [10, 20], ball.y: [20, 250]}
          expect: [never ball.y > 320, ball.bounces >= 2]
    question:
      until: tick == 4
      choices:
        ten: ball.vy == 10
        thirteen: ball.vy == 13
        more: ball.vy == 17
    goal:
      when: ball.y > 400
      solution: {set: {cap: 50}}

  - id: friction
    enable: {accelerate: constant, hit-floor: keep-share}
    set: {floor.thickness: 160, share: 0.7}
    sliders: [{name: share, to: 95%}, gravity]
    show: [start, speed, peaks, rebound]
    plot: ball.height
    loop: tick >= 180
    question: {until: ball.peaks == 1, mark-within: 20}

  - id: energy
    set: {floor.thickness: 160, share: 1}
    sliders: [{name: gravity, to: 4}]
    show: [start, peaks, rebound]
    plot: ball.gained
    loop: tick >= 230
    bug:
      feature: move
      buggy: vertical
      fixed: average
      symptom: ball.y < 40
      cases:
        count: 300
        ticks: 120
        vary: {gravity: [0.3, 4], ball.y: [30, 250], ball.vy: [-5, 5]}
        expect: [always ball.gained < 0.5 and ball.gained > -0.5, ball.bounces >= 1]
    question: {choices: [more, less, both], answer: both}

  - id: sink
    set: {floor.thickness: 160, share: 0.2, ball.y: 200}
    sliders: [{name: share, to: 60%}, gravity]
    show: [depth, trail]
    plot: ball.sunk
    loop: tick >= 210
    bug:
      feature: hit-floor
      buggy: keep-share
      fixed: push-out
      symptom: for 30 ticks ball.sunk > 5
      cases:
        count: 300
        ticks: 120
        vary: {share: [0.1, 0.7], gravity: [1, 3], ball.y: [20, 90], ball.radius: [4, 25]}
        expect:
          - always ball.sunk == 0
          - never bounce.impact >= 18 and bounce.share != share
          - bounce.impact >= 18 and ball.height == 0

  - id: rest
    set: {floor.thickness: 160, ball.y: 250}
    sliders: [{name: share, to: 90%}, {name: gravity, to: 4}, rest.speed]
    show: [lens, rebound]
    plot: bounce.rebound
    loop: tick >= 300
    bug:
      feature: hit-floor
      buggy: push-out
      fixed: come-to-rest
      symptom: ball.bounces >= 10
      cases:
        - count: 200
          ticks: 300
          vary: {share: [0.3, 0.8], ball.y: [20, 120], ball.radius: [4, 25]}
          expect:
            - always ball.sunk == 0
            - never bounce.impact >= 17 and bounce.share != share
            - ball.bounces >= 1
            - finally ball.still >= 20 and ball.height == 0
        - count: 100
          ticks: 300
          vary: {share: [0.5, 0.6], gravity: [0.5, 2], ball.y: [20, 120]}
          expect: [ball.bounces >= 1, finally ball.still >= 20 and ball.height == 0]
    goal:
      when:
        - tick == 2 and gravity >= 3
        - ball.still >= 30 and gravity >= 3 and share == 0.8 and rest.speed <= 7
      solution: {set: {gravity: 3, rest.speed: 7}}

  - id: jump
    enable: {hoops: shrinking, jump: on-press}
    set: {floor.thickness: 160, ball.x: 130, ball.y: 150, share: 0.6}
    sliders: [kick, {name: gravity, to: 3}]
    show: [velocity]
    demo: |
      9 press space
      11 release space
      29 press space
      31 release space
      49 press space
      51 release space
      68 press space
      70 release space
      88 press space
      90 release space
    loop: tick >= 150
    goal:
      when: streak >= 5
      solution:
        input: |
          9 press space
          11 release space
          29 press space
          31 release space
          49 press space
          51 release space
          68 press space
          70 release space
          88 press space
          90 release space
          108 press space
          110 release space
          130 press space
          132 release space
          150 press space
          152 release space
          172 press space
          174 release space
          192 press space
          194 release space
          212 press space
          214 release space
          221 press space
          223 release space
          240 press space
          242 release space
          260 press space
          262 release space

  - id: play
    free-play: yes
    set: {floor.thickness: 160, ball.x: 130, ball.y: 150, share: 0.6}
    sliders: [gravity, kick, share, hoop.speed, {name: floor.thickness, to: 160}]
    choose:
      move: [vertical, average]
      accelerate: [constant, until-equal, up-to-cap]
      hit-floor: [centre, edge, kick, keep-share, push-out, come-to-rest]
    show: [speed]
    plot: ball.vy
    shuffle: yes

format: 1
scene: drop
order: 90
chapter: basics
minutes: 35
starter: platformer
needs: [bounce]
picture: {step: friction, ticks: 110, frame: {x: 190, y: 150, width: 360, height: 180}}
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
      gap: "point = ball->y + {{ball->radius}};"
      symptom: ball.sunk >= 5 and ball.y == floor.top
      expect:
        in-the-air:
          - never contact.depth < -0.1 and ball.height != -contact.depth within 0.01
          - never contact.depth < -0.1 and ball.vy != contact.vy within 0.01
        sunk: never contact.depth < floor.thickness and ball.sunk > 0.01
        too-high: never contact.depth > 0 and ball.height > 0.1
        stops: never contact.depth > 0.01 and contact.depth < floor.thickness and ball.vy != 0
        sideways: always change(ball.x) == 0
      cases:
        - count: 200
          ticks: 60
          vary: {ball.y: [20, 180], ball.radius: [2, 30], gravity: [0.5, 10], floor.top: [260, 340]}
        - count: 200
          ticks: 150
          vary: {gravity: [0.1, 10], cap: [1, 50], kick: [1, 22], floor.thickness: [1, 160]}
          choose:
            move: [vertical, average]
            accelerate: [constant, until-equal, up-to-cap]
            jump: on-press
            hoops: shrinking
          random-input: [space]

  - id: bounce
    enable: {accelerate: until-equal, hit-floor: kick}
    sliders: [kick, {name: cap, to: 20}]
    show: [ruler, speed, peaks, trail]
    plot: ball.vy
    loop: ball.y > 1000
    goal:
      when:
        in-the-box: finally ball.peak >= 75 and ball.peak <= 105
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
      gap: "fmin({{ball->vy + game->gravity}}, {{game->cap}});"
      symptom: ball.y > 400 and ball.vy > cap
      expect:
        past-the-cap: never contact.vy > cap + 0.01
        no-gravity: never tick >= 1 and ball.pull == 0 and contact.vy < cap - gravity
        rising: never contact.vy == -cap and ball.pull > gravity + 0.01
        short-of-the-cap:
          - never tick >= 1 and contact.vy - ball.pull + gravity > cap and contact.vy < cap - 0.01
        too-strong: never ball.pull > gravity + 0.01
        too-weak: never tick >= 1 and contact.vy < cap - 0.01 and ball.pull < gravity - 0.01
        sideways: always change(ball.x) == 0
      cases:
        - count: 200
          ticks: 60
          set: {floor.top: 10000}
          vary: {gravity: [0.1, 10], cap: [1, 50], ball.vy: [-22, 1]}
          expect:
            moves: never tick >= 1 and change(ball.y) != previous(ball.vy) within 0.01
        - count: 200
          ticks: 150
          vary: {gravity: [0.1, 10], cap: [1, 50], kick: [1, 22], floor.thickness: [1, 160]}
          choose:
            move: [vertical, average]
            hit-floor: [centre, edge, kick, keep-share, push-out, come-to-rest]
            jump: on-press
            hoops: shrinking
          random-input: [space]
    question:
      until: tick == 4
      choices:
        ten: ball.vy == 10
        thirteen: ball.vy == 13
        more: ball.vy == 17
    goal:
      when:
        through: ball.y > 400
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
      gap: "ball->vy + {{game->gravity / 2}};"
      symptom: ball.bounces >= 1 and ball.y < 40
      expect:
        sideways: always change(ball.x) == 0
      cases:
        - count: 100
          ticks: 40
          set: {floor.top: 100000}
          vary: {gravity: [0.1, 10], ball.vy: [-22, 20], share: [0, 1]}
          expect:
            changes-vy: never tick >= 1 and change(ball.vy) != gravity within 0.01
            stands-still: never tick >= 1 and ball.moved == 0 and abs(ball.vy - gravity / 2) > 0.01
            too-high: never tick >= 1 and ball.moved < ball.vy - gravity / 2 - 0.01
            too-low: never tick >= 1 and ball.moved > ball.vy - gravity / 2 + 0.01
        - count: 150
          ticks: 150
          vary: {gravity: [0.3, 4], ball.y: [30, 250], ball.vy: [-5, 5]}
          expect:
            same-height: always ball.gained == 0 within 0.5
        - count: 200
          ticks: 150
          vary: {gravity: [0.1, 10], share: [0, 0.95], cap: [1, 50], kick: [1, 22]}
          choose:
            accelerate: [constant, until-equal, up-to-cap]
            hit-floor: [centre, edge, kick, keep-share, push-out, come-to-rest]
            jump: on-press
            hoops: shrinking
          random-input: [space]
          expect:
            anywhere:
              - >-
                never tick >= 1 and contact.depth + previous(ball.height) !=
                contact.vy - ball.pull + gravity / 2 within 0.01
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
      gap: "ball->y {{-= depth}};"
      symptom: for 30 ticks ball.sunk > 5
      expect:
        in-the-air:
          - never contact.depth < -0.1 and ball.height != -contact.depth within 0.01
          - never contact.depth < -0.1 and ball.vy != contact.vy within 0.01
        sunk: never ball.sunk > 0.01
        too-high: never contact.depth > 0 and ball.height > 0.1
        heading-down: never contact.depth > 0.01 and ball.vy > 0
        # Stopping a weak bounce is the next step's fix, and is right here too.
        no-bounce: never contact.depth > 0.01 and ball.vy == 0 and contact.vy * share > rest.speed
        share: never contact.depth > 0.01 and ball.vy < 0 and ball.vy != -contact.vy * share within 0.01
        sideways: always change(ball.x) == 0
      cases:
        - count: 200
          ticks: 150
          vary: {share: [0, 0.9], gravity: [0.1, 10], ball.y: [20, 200], ball.radius: [2, 30]}
        - count: 300
          ticks: 150
          vary:
            gravity: [0.1, 10]
            share: [0, 1]
            cap: [1, 50]
            kick: [1, 22]
            floor.top: [260, 340]
            floor.thickness: [1, 160]
          choose:
            move: [vertical, average]
            accelerate: [constant, until-equal, up-to-cap]
            jump: on-press
            hoops: shrinking
          random-input: [space]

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
      gap: ["fabs(ball->vy) < {{game->rest_speed}})", "ball->vy = {{0}};"]
      symptom: ball.bounces >= 10 and bounce.rebound < rest.speed
      expect:
        in-the-air:
          - never contact.depth < -0.1 and ball.height != -contact.depth within 0.01
          - never contact.depth < -0.1 and ball.vy != contact.vy within 0.01
        sunk: never ball.sunk > 0.01
        too-high: never contact.depth > 0 and ball.height > 0.1
        heading-down: never contact.depth > 0.01 and ball.vy > 0
        stops-early: never contact.depth > 0.01 and ball.vy == 0 and contact.vy * share > rest.speed
        share: never contact.depth > 0.01 and ball.vy < 0 and ball.vy != -contact.vy * share within 0.01
        weak-bounce: never contact.depth > 0.01 and ball.vy < 0 and contact.vy * share < rest.speed
        sideways: always change(ball.x) == 0
      cases:
        - count: 200
          ticks: 150
          vary: {share: [0, 0.9], gravity: [0.1, 10], ball.radius: [2, 30], rest.speed: [0, 12]}
        - count: 300
          ticks: 150
          vary:
            gravity: [0.1, 10]
            share: [0, 1]
            cap: [1, 50]
            kick: [1, 22]
            floor.top: [260, 340]
            floor.thickness: [1, 160]
            rest.speed: [0, 12]
          choose:
            move: [vertical, average]
            accelerate: [constant, until-equal, up-to-cap]
            jump: on-press
            hoops: shrinking
          random-input: [space]
    goal:
      when:
        heavy: [tick == 2 and gravity >= 3, finally gravity >= 3]
        bouncy: finally share == 0.8
        weakest: finally rest.speed <= 7
        at-rest: finally ball.still >= 30
      solution: {set: {gravity: 3, rest.speed: 7}}

  - id: jump
    enable: {hoops: shrinking, jump: on-press}
    set: {lively: 1, floor.thickness: 160, ball.x: 130, ball.y: 150, share: 0.6}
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
      when:
        five: streak >= 5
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
    set: {lively: 1, floor.thickness: 160, ball.x: 130, ball.y: 150, share: 0.6}
    sliders: [gravity, kick, share, hoop.speed, {name: floor.thickness, to: 160}]
    choose:
      move: [vertical, average]
      accelerate: [constant, until-equal, up-to-cap]
      hit-floor: [centre, edge, kick, keep-share, push-out, come-to-rest]
    show: [speed]
    plot: ball.vy
    shuffle: yes

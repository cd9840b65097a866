format: 1
scene: platformer
order: 140
chapter: games
minutes: 45
starter: platformer
needs: [gravity, keys]
picture: {step: level, ticks: 85, frame: {x: 0, y: 200, width: 500, height: 250}}
steps:
  - id: walk
    enable: {move: through, walk: grip}
    teaches: walk
    sliders: [grip, speed]
    show: [keys, velocity, trail]
    plot: player.vx
    demo: |
      10 press right
      80 release right
      120 press left
      170 release left
    loop: tick >= 230

  - id: tiles
    teaches: move
    set: {room: 1, player.y: 358, speed: 1}
    sliders: [speed]
    show: [map, tiles]
    demo: 1 press right
    loop: tick >= 300
    question: {until: tick == 105, choices: [one, four, all], answer: four}

  - id: ground
    enable: {fall: capped, move: shortest-way}
    teaches: move
    set: {room: 1, player.x: 200, player.y: 200}
    sliders: [gravity]
    show: [ground, push, tiles, keys]
    demo: |
      90 press right
      150 release right
    loop: tick >= 240

  - id: snag
    set: {player.x: 556.4, speed: 1.6}
    sliders: [grip, gravity, {name: speed, to: 3}]
    show: [seam, tiles, keys]
    plot: player.vx
    demo: 1 press left
    loop: for 240 ticks player.vx == 0
    bug:
      feature: move
      buggy: shortest-way
      fixed: x-then-y
      gap: ["push_x(player, {{way_out(game).x}});", "push_y(player, {{way_out(game).y}});"]
      symptom: player.snags >= 20 and player.vx == 0
      expect:
        # The push is against the velocity that it had.
        symptom: never change(player.snags) > 0 and push.x * (change(player.x) - push.x) < 0
        thrown: never move.excess > 0 and abs(push.x) < 0.01
        too-far: never move.excess > 0
        hangs: never change(player.snags) > 0
        not-standing: never push.y < -0.01 and player.on_ground == 0 and change(move.faults) > 0
        false-ground: never move.false_ground == 1
        wall-vx: never move.vx_error != 0 and abs(push.x) > 0.01
        floor-vy: never move.vy_error != 0 and push.y < -0.01
        ceiling-vy: never move.vy_error != 0 and push.y > 0.01
        vx-changed: never move.vx_error != 0
        vy-changed: never move.vy_error != 0
      cases:
        # Along the flat floor, clear of the side walls.
        - count: 30
          ticks: 50
          vary: {player.x: [280, 320], speed: [1, 5], gravity: [0.1, 1.5], grip: [0.05, 2]}
          random-input: [left, right]
          expect: {in-floor: never player.sunk == 1}
        # Into the side walls.
        - count: 10
          ticks: 40
          vary: {player.x: [15, 50], speed: [1, 7]}
          expect: {in-wall: never player.sunk == 1}
        - count: 10
          ticks: 40
          vary: {player.x: [550, 585], speed: [1, 7]}
          input: 1 press right
          expect: {in-wall: never player.sunk == 1}
        # Thrown up at a ceiling.
        - count: 10
          ticks: 20
          set: {room: 1, player.x: 435}
          vary: {player.vy: [-18, -8]}
          input: 1 release left
          expect: {in-ceiling: never player.sunk == 1}
        # Dropped among the blocks, to meet walls and ledges.
        - count: 80
          ticks: 90
          set: {room: 1, player.y: 250}
          vary: {player.x: [50, 550], speed: [1, 7], gravity: [0.1, 1.5], grip: [0.1, 2]}
          random-input: [left, right]
          expect: {in-tile: never player.sunk == 1}
        # Thrown upward, to clip corners and slide along walls.
        - count: 120
          ticks: 35
          set: {room: 1}
          vary: {player.x: [280, 530], player.vy: [-18, -4], player.vx: [-7, 7], speed: [1, 7]}
          random-input: [left, right]
          expect: {in-tile: never player.sunk == 1}
        # The level of free play.
        - count: 25
          ticks: 200
          set: {room: 6, player.x: 45, player.y: 406}
          choose:
            {let-go: cut, clocks: count, collect: corners, spikes: centre, patrol: turn-back,
             stomp: from-above, jump: [anywhere, on-ground, coyote, buffer]}
          vary: {speed: [1, 7], gravity: [0.1, 1.5], grip: [0.1, 2], jump_speed: [3, 18]}
          random-input: [left, right, space]
          expect: {in-tile: never player.sunk == 1}
    question:
      until: seam.across > 0 and seam.across < seam.down
      choices:
        up: push.x == 0 and push.y < 0
        back: push.x > 0
        down: push.x == 0 and push.y > 0
    goal:
      rule: buggy
      when: {left-end: player.x <= 60}
      target: {x: 0, y: 330, width: 60, height: 60}
      ticks: 600
      solution: {set: {grip: 0.8}}

  - id: jump
    enable: {jump: anywhere}
    sliders: [jump_speed, gravity]
    show: [arc, keys]
    plot: player.vy
    demo: |
      1 press right
      30 press space
      55 release space
      140 release right
    loop: tick >= 220
    question:
      until: jump.height > 0
      choices:
        double: jump.height < 56
        triple: jump.height >= 56 and jump.height < 80
        quadruple: jump.height >= 80
    goal:
      when:
        height: finally jump.height >= 115 and jump.height <= 135
        quick: finally jump.ticks > 0 and jump.ticks <= 35
      solution: {set: {jump_speed: 16, gravity: 1}}

  - id: air
    sliders: [{name: speed, to: 4}]
    show: [air, ground, keys]
    plot: player.vy
    demo: |
      1 press right
      20 press space
      32 release space
      46 press space
      58 release space
      72 press space
      84 release space
      150 release right
    loop: tick >= 260
    bug:
      feature: jump
      buggy: anywhere
      fixed: on-ground
      gap: "allowed = {{player->on_ground}};"
      symptom: jump.in_air >= 2 and jump.unasked == 0
      expect:
        shoves: never jump.shoves > 0
        speed: never jump.wrong_speed > 0
        # A rule's own variables may carry a press over a mishap.
        unasked: never jump.unasked > 0 and round.mishaps == 0
        at-the-top: never change(jump.in_air) > 0 and jump.chain > 1 and previous(player.vy) == 0
        symptom: never change(jump.in_air) > 0 and jump.chain > 1
        falling: never jump.in_air > 0
        lost-standing: never lost.on_time > 0
      cases:
        # The second press comes at the very top of the jump, where vy is 0 as it is on the ground.
        - count: 1
          ticks: 60
          input: |
            5 press space
            10 release space
            25 press space
        - count: 200
          ticks: 200
          set: {room: 1, player.y: 250}
          vary: {player.x: [50, 550], jump_speed: [3, 18], gravity: [0.3, 1.5]}
          random-input: [left, right, space]
        # Walking off a high ledge, and pressing well into the fall.
        - count: 20
          ticks: 50
          set: {room: 4, player.y: 256}
          vary: {player.x: [100, 125]}
          input: |
            1 press right
            26 press space
        # The level of free play.
        - count: 50
          ticks: 240
          set: {room: 6, player.x: 45, player.y: 406}
          choose:
            {let-go: cut, clocks: count, collect: corners, spikes: centre, patrol: turn-back,
             stomp: from-above, move: [shortest-way, x-then-y]}
          vary:
            {speed: [1, 7], gravity: [0.1, 1.5], jump_speed: [3, 18], hop_speed: [0, 10],
             coyote: [1, 20], buffer: [1, 20]}
          random-input: [left, right, space]
    goal:
      rule: buggy
      when: {two-jumps: finally jump.chain == 2, band: finally player.y <= 194}
      target: {x: 0, y: 150, width: 600, height: 30}
      solution:
        input: |
          10 press space
          20 release space
          30 press space

  - id: height
    enable: {let-go: cut}
    sliders: [hop_speed, jump_speed]
    set: {player.x: 40}
    show: [arc, keys]
    plot: player.vy
    demo: |
      1 press right
      15 press space
      17 release space
      60 press space
      66 release space
      115 press space
      145 release space
      175 release right
    loop: tick >= 300

  - id: spikes
    enable: {collect: corners, spikes: centre}
    teaches: spikes
    set: {room: 2, player.x: 45}
    sliders: [hop_speed]
    show: [centre, air, keys]
    demo: |
      10 press right
      40 press space
      70 release space
      70 release right
    loop: tick >= 130
    goal:
      when: {flag: round.finishes >= 1}
      solution:
        input: |
          1 press right
          35 press space
          37 release space
          75 press space
          77 release space
          130 press space
          160 release space

  - id: clocks
    enable: {clocks: count}
    set: {room: 1, player.x: 200, player.y: 316}
    sliders: [{name: tick.rate, to: 60}]
    show: [clocks, ground, keys]
    demo: |
      20 press right
      70 release right
      100 press space
      115 release space
      124 press space
      130 release space
    loop: tick >= 220

  - id: coyote
    set: {room: 3, player.x: 100, player.y: 316}
    sliders: [{name: coyote, from: 1}, {name: tick.rate, to: 60}]
    show: [coyote, air, keys]
    demo: |
      1 press right
      60 press space
      90 release space
      106 release right
    loop: tick >= 270
    bug:
      feature: jump
      buggy: on-ground
      fixed: coyote
      gap: ["{{player->since_ground}} <= game->coyote;", "since_ground = {{LONG_AGO}};"]
      symptom: lost.late >= 1
      expect:
        shoves: never jump.shoves > 0
        speed: never jump.wrong_speed > 0
        # A rule's own variables may carry a press over a mishap.
        unasked: never jump.unasked > 0 and round.mishaps == 0
        second-jump: never change(jump.in_air) > 0 and jump.chain > 1
        # A rule's own stopwatch may begin at 0, though some cases begin in the air.
        too-late: never change(jump.in_air) > 0 and tick > coyote + 1
        wide-margin: never lost.late > 0 and coyote > 8
        symptom: never lost.late > 0
        lost-standing: never lost.on_time > 0
      cases:
        # Two quick presses, from well before the edge to well after it.
        - count: 300
          ticks: 45
          vary: {player.x: [150, 235], coyote: [1, 20], jump_speed: [3, 12], hop_speed: [0, 10]}
          input: |
            1 press right
            30 press space
            32 release space
            34 press space
        - count: 150
          ticks: 200
          set: {room: 1, player.y: 250}
          vary: {player.x: [50, 550], coyote: [1, 20], buffer: [1, 20], gravity: [0.3, 1.5]}
          random-input: [left, right, space]
        # The level of free play.
        - count: 50
          ticks: 240
          set: {room: 6, player.x: 45, player.y: 406}
          choose:
            {let-go: cut, clocks: count, collect: corners, spikes: centre, patrol: turn-back,
             stomp: from-above, move: [shortest-way, x-then-y]}
          vary:
            {speed: [1, 7], gravity: [0.1, 1.5], jump_speed: [3, 18], hop_speed: [0, 10],
             coyote: [1, 20], buffer: [1, 20]}
          random-input: [left, right, space]
    question:
      until: lost.late == 1
      choices:
        little: player.y < 331
        tile: player.y >= 331 and player.y < 376
        far: player.y >= 376
    goal:
      when:
        late: finally press.late >= 3
        across: finally player.x >= 350 and player.on_ground == 1
      solution:
        input: |
          1 press right
          60 press space

  - id: buffer
    set: {room: 4, player.x: 40, player.y: 256}
    sliders: [{name: buffer, from: 1}, {name: tick.rate, to: 60}]
    show: [buffer, air, keys]
    demo: |
      1 press right
      15 press space
      40 release space
      56 press space
      95 release space
      115 release right
    loop: tick >= 270
    bug:
      feature: jump
      buggy: coyote
      fixed: buffer
      gap: ["asked = {{player->since_press <= game->buffer}};", "since_press = {{LONG_AGO}};"]
      symptom: lost.early >= 1
      expect:
        shoves: never jump.shoves > 0
        speed: never jump.wrong_speed > 0
        # A rule's own variables may carry a press over a mishap.
        unasked: never jump.unasked > 0 and round.mishaps == 0
        second-jump: never change(jump.in_air) > 0 and jump.chain > 1
        # A rule's own stopwatch may begin at 0, though some cases begin in the air.
        too-late: never change(jump.in_air) > 0 and tick > coyote + 1
        lost-late: never lost.late > 0
        lost-tap: never lost.early > 0
        lost-standing: never lost.on_time > 0
      cases:
        # One short tap while falling. The low jump that follows lands before the margin is over.
        - count: 300
          ticks: 50
          set: {room: 0}
          vary: {player.y: [130, 370], buffer: [1, 20], jump_speed: [3, 12], hop_speed: [0, 5]}
          input: |
            12 press space
            13 release space
        # Two quick presses, from well before the edge to well after it.
        - count: 200
          ticks: 45
          set: {room: 3, player.y: 316}
          vary: {player.x: [150, 235], coyote: [1, 20], jump_speed: [3, 12], hop_speed: [0, 10]}
          input: |
            1 press right
            30 press space
            32 release space
            34 press space
        - count: 150
          ticks: 200
          set: {room: 1, player.y: 250}
          vary: {player.x: [50, 550], coyote: [1, 20], buffer: [1, 20], gravity: [0.3, 1.5]}
          random-input: [left, right, space]
        # The level of free play.
        - count: 50
          ticks: 240
          set: {room: 6, player.x: 45, player.y: 406}
          choose:
            {let-go: cut, clocks: count, collect: corners, spikes: centre, patrol: turn-back,
             stomp: from-above, move: [shortest-way, x-then-y]}
          vary:
            {speed: [1, 7], gravity: [0.1, 1.5], jump_speed: [3, 18], hop_speed: [0, 10],
             coyote: [1, 20], buffer: [1, 20]}
          random-input: [left, right, space]
    question: {until: lost.early == 1, choices: [speed, moment, coyote], answer: moment}
    goal:
      when: {three: jump.buffered >= 3}
      solution:
        input: |
          10 press space
          35 release space
          46 press space
          75 release space
          86 press space
          115 release space
          126 press space

  - id: enemies
    enable: {patrol: turn-back, stomp: from-above}
    teaches: patrol
    set: {room: 5}
    sliders: [jump_speed, hop_speed]
    show: [feelers, keys]
    demo: |
      30 press right
      35 press space
      80 release right
      110 release space
    loop: tick >= 400

  - id: level
    teaches: collect
    set: {lively: 1, room: 6, player.x: 45, player.y: 406, speed: 3.5, jump_speed: 10.5, grip: 0.6}
    show: [race]
    goal:
      when: {flag: finally finished == 1, in-time: finally round.time < 15}
      ticks: 900
      solution:
        input: |
          1 press right
          23 press space
          35 release space
          52 press space
          60 release space
          87 press space
          95 release space
          111 press space
          121 release space
          135 press space
          151 release space
          157 press space
          157 release right
          160 press left
          177 release space
          194 press space
          214 release space
          235 press space
          260 release space
          285 press space
          297 release space
          318 press space
          338 release space
          343 press space
          343 release left
          350 press right
          368 release space
          398 press space
          423 release space
          440 press space
          460 release space
          482 press space
          488 release space

  - id: play
    free-play: yes
    teaches: jump
    set: {lively: 1, room: 6, player.x: 45, player.y: 406, speed: 3.5, jump_speed: 10.5, grip: 0.6}
    choose: {jump: [anywhere, on-ground, coyote, buffer], move: [shortest-way, x-then-y]}
    show: [race, air]

format: 1
scene: snake
order: 150
chapter: games
minutes: 40
starter: snake
needs: [grid]
picture: {step: food, ticks: 150, frame: {x: 200, y: 150, width: 350, height: 175}}
steps:
  - id: timer
    enable: {move: one-cell, edges: wrap, timer: steady}
    set: {snake.length: 1, head.x: 4, pace: 30}
    sliders: [pace]
    show: [timer]
    plot: timer
    question: {until: tick == 180, mark-within: 20}

  - id: move
    enable: {steer: any-way}
    teaches: move
    set: {snake.length: 1, pace: 20}
    sliders: [pace]
    show: [heading, timer]
    demo: |
      45 press up
      48 release up
      105 press left
      108 release left
      185 press down
      188 release down
      245 press right
      248 release right
    loop: tick >= 280

  - id: collapse
    set: {snake.length: 6, pace: 50}
    sliders: [{name: snake.length, from: 2, to: 12}, pace]
    show: [segments]
    loop: tick >= 290
    bug:
      feature: follow
      buggy: head-first
      fixed: tail-first
      gap: "int i = {{game->length - 1}}; {{i > 0}}; i--"
      symptom: snake.covered == 2 and moves == 1
      expect:
        length: always snake.length == start(snake.length) + apples
        neck: never snake.strays == 1 and snake.first_stray == 1
        tail: never snake.strays == 1 and snake.first_stray == snake.length - 1
        strays: never snake.strays > 0
      cases:
        # Clear of the edges, so that the head moves one cell at a time.
        - count: 20
          ticks: 20
          set: {pace: 4}
          vary: {snake.length: [3, 12]}
          random-input: [up, down]
          expect:
            head:
              - never change(moves) == 1 and change(head.x) != last_move.x
              - never change(moves) == 1 and change(head.y) != last_move.y
        - count: 150
          ticks: 60
          set: {pace: 3}
          vary: {snake.length: [1, 40], head.x: [0, 19], head.y: [0, 11]}
          random-input: [left, right, up, down]
        - count: 20
          ticks: 12
          set: {pace: 3}
          vary: {snake.length: [230, 239]}
        # Free play.
        - count: 60
          ticks: 150
          set: {waiting: 1, food.x: 10, food.y: 6}
          choose:
            {eat: grow, bite: any-segment, turn: oldest-first, timer: hurrying, bonus: melting,
             edges: [walls, wrap], place-food: [anywhere, free-cell],
             steer: [any-way, by-heading, by-last-move, queue]}
          vary: {snake.length: [1, 20], pace: [3, 10]}
          random-input: [left, right, up, down]
    question:
      until: moves == 1
      choices:
        six: snake.covered == 6
        two: snake.covered == 2
        one: snake.covered == 1

  - id: grow
    enable: {place-food: anywhere, eat: grow}
    set: {snake.length: 3, pace: 35, food.x: 10}
    sliders: [pace]
    show: [segments]
    plot: snake.length
    demo: |
      150 press up
      153 release up
    loop: tick >= 240

  - id: through
    set: {snake.length: 9, head.x: 12, pace: 25, food.y: 9}
    sliders: [{name: snake.length, from: 5, to: 12}, pace]
    show: [segments]
    demo: |
      35 press up
      38 release up
      60 press left
      63 release left
      110 press down
      113 release down
    loop: tick >= 220
    bug:
      feature: bite
      buggy: first-five
      fixed: any-segment
      gap: "i < {{game->length}};"
      symptom: bite.segment >= 5 and dead == 0
      expect:
        near: never bite.segment > 0 and bite.segment < 5 and dead == 0
        tail: never bite.segment == snake.length - 1 and bite.segment > 0 and dead == 0
        far: never bite.segment >= 5 and dead == 0
        nothing: never bite.length > 0 and bite.segment == 0
        changes-snake:
          - always snake.strays == 0
          - always snake.length == start(snake.length) + apples
      cases:
        # The same loop, by snakes that are too short for it, just long enough, and longer.
        - count: 40
          ticks: 140
          vary: {snake.length: [1, 12]}
        - count: 300
          ticks: 80
          set: {pace: 3}
          vary: {snake.length: [1, 60], head.x: [0, 19], head.y: [0, 11]}
          random-input: [left, right, up, down]
        # Up into the row above, which is far along the body.
        - count: 60
          ticks: 8
          set: {pace: 3}
          input: 1 press up
          vary: {snake.length: [2, 239], head.x: [1, 19], head.y: [0, 11]}
        - count: 1
          ticks: 30
          set: {pace: 3, head.x: 17}
          choose: {edges: walls}
          input: 1 press right
          expect: {wall: never head.x > 19 and dead == 0}
        # Free play.
        - count: 60
          ticks: 150
          set: {waiting: 1, food.x: 14, food.y: 6}
          choose:
            {eat: grow, turn: oldest-first, timer: hurrying, bonus: melting,
             edges: [walls, wrap], place-food: [anywhere, free-cell],
             steer: [any-way, by-heading, by-last-move, queue]}
          vary: {snake.length: [1, 20], pace: [3, 10]}
          random-input: [left, right, up, down]
    question:
      until: bite.segment > 0
      choices:
        dies: dead == 1
        passes: dead == 0
    goal:
      rule: buggy
      when: {bites: bite.length >= 5 and bite.segment == 4}
      solution:
        input: |
          35 press up
          38 release up
          60 press left
          63 release left
          85 press down
          88 release down

  - id: crash
    enable: {edges: walls}
    teaches: bite
    set: {snake.length: 10, pace: 15, food.y: 9}
    sliders: [pace]
    show: [heading]
    demo: |
      50 press up
      53 release up
      80 press left
      83 release left
      110 press down
      113 release down
    loop: tick >= 260

  - id: back
    enable: {steer: by-heading}
    set: {snake.length: 3, pace: 25, food.y: 9}
    sliders: [{name: snake.length, from: 3, to: 12}, pace]
    choose: {steer: [any-way, by-heading]}
    show: [heading, timer]
    demo: |
      30 press left
      33 release left
      80 press left
      83 release left
      130 press up
      133 release up
      180 press down
      183 release down
    loop: tick >= 240
    goal:
      when:
        bites: finally bite.length >= 1 and bite.length <= 5
        never-back: finally reversals == 0
      solution:
        set: {snake.length: 5}
        input: |
          35 press up
          38 release up
          60 press left
          63 release left
          85 press down
          88 release down

  - id: reverse
    set: {pace: 50, food.y: 9}
    sliders: [pace]
    show: [heading, timer]
    demo: |
      63 press up
      66 release up
      83 press left
      86 release left
    loop: tick >= 290
    bug:
      feature: steer
      buggy: by-heading
      fixed: by-last-move
      gap: "game->wanted, {{game->last_move}})"
      symptom: dead == 1 and reversals > 0
      expect:
        ignored: >-
          never change(missteps) > 0 and change(last_move.x) == 0 and change(last_move.y) == 0
        wrong-way: never missteps > 0 and reversals == 0
        timing:
          - never change(moves) == 1 and previous(timer) + 1 + previous(apples) * hurry < pace
          - never moves == 0 and waiting == 0 and dead == 0 and tick > 0 and change(timer) < 1
      cases:
        # One key, straight back.
        - count: 1
          ticks: 60
          input: 5 press left
          expect:
            one-key: never reversals > 0
            dies: never dead == 1
        # Too short to bite itself, and too far from the walls to reach them.
        - count: 400
          ticks: 40
          set: {snake.length: 4, head.x: 9}
          choose: {eat: off}
          vary: {head.y: [5, 6], pace: [8, 20]}
          random-input: [left, right, up, down]
          expect:
            quick-keys: never reversals > 0
            dies: never dead == 1
        # Two keys in the very same tick.
        - count: 1
          ticks: 60
          input: |
            5 press down
            5 press left
          expect: {quick-keys: never reversals > 0}
        - count: 200
          ticks: 100
          vary: {snake.length: [3, 12], pace: [3, 25]}
          random-input: [left, right, up, down]
          expect: {quick-keys: never reversals > 0}
        # Across the edges, where the neck is on the far side of the board.
        - count: 200
          ticks: 100
          choose: {edges: wrap}
          vary: {snake.length: [3, 8], head.x: [0, 19], head.y: [0, 11], pace: [3, 12]}
          random-input: [left, right, up, down]
          expect: {no-walls: never reversals > 0}
        # Free play.
        - count: 60
          ticks: 150
          set: {waiting: 1, food.x: 10, food.y: 6}
          choose:
            {eat: grow, bite: any-segment, turn: oldest-first, timer: hurrying, bonus: melting,
             edges: [walls, wrap], place-food: [anywhere, free-cell],
             follow: [head-first, tail-first]}
          vary: {snake.length: [3, 20], pace: [3, 10]}
          random-input: [left, right, up, down]
          expect: {quick-keys: never reversals > 0}
    question:
      until: moves == 2
      choices:
        up: last_move.y == -1
        left: last_move.x == -1
        right: last_move.x == 1
    goal:
      rule: buggy
      when: {short-wait: finally pace <= 10, goes-back: finally reversals > 0}
      solution:
        set: {pace: 10}
        input: |
          32 press up
          35 release up
          37 press left
          40 release left

  - id: queue
    enable: {turn: oldest-first, steer: queue}
    set: {pace: 50, food.y: 9}
    sliders: [pace]
    choose: {steer: [by-heading, by-last-move, queue]}
    show: [queue, timer]
    demo: |
      63 press up
      66 release up
      83 press left
      86 release left
    loop: tick >= 290

  - id: food
    teaches-c: [while]
    set: {snake.length: 120, pace: 15, food.x: 11}
    sliders: [snake.length, pace]
    show: [crowding]
    luck: 5
    demo: |
      80 press down
      83 release down
      125 press left
      128 release left
    loop: tick >= 270
    bug:
      feature: place-food
      buggy: anywhere
      fixed: free-cell
      gap:
        - "i < {{game->length}};"
        - "same({{game->body[i]}}, cell)"
        - "while ({{on_snake(game, game->food)}});"
      symptom: food.buried == 1 and abs(food.x - head.x) + abs(food.y - head.y) > 0
      expect:
        outside: never food.outside == 1
        on-head: never food.buried == 1 and food.x == head.x and food.y == head.y
        symptom: never food.buried == 1
        changes-snake:
          - always snake.length == start(snake.length) + apples
          - never change(apples) == 1 and change(score) < 5
      cases:
        # One move, onto the apple. Cases are few, since a rule may try every cell on every segment.
        - count: 30
          ticks: 3
          set: {pace: 3, food.x: 9}
          vary: {snake.length: [1, 220]}
          expect:
            changes-snake:
              - finally snake.covered == start(snake.length)
              - finally head.x == 9 and dead == 0
        - count: 1
          ticks: 1
          set: {snake.length: 3}
          expect:
            same-place: apples.spread >= 10
            columns: apples.columns == 20
            rows: apples.rows == 12
        # A nearly full board.
        - count: 20
          ticks: 3
          set: {pace: 3, food.x: 9, snake.length: 235}
        - count: 3
          ticks: 3
          set: {pace: 3, food.x: 9, snake.length: 238}
        # The first apple of a game. Unlike after eating, the tail has a cell to itself.
        - count: 12
          ticks: 1
          set: {food.x: 7, snake.length: 238}
        # Free play.
        - count: 30
          ticks: 60
          set: {waiting: 1, food.x: 9, food.y: 6}
          choose:
            {eat: grow, bite: any-segment, turn: oldest-first, timer: hurrying, bonus: melting,
             edges: [walls, wrap], follow: [head-first, tail-first],
             steer: [any-way, by-heading, by-last-move, queue]}
          vary: {snake.length: [1, 40], pace: [3, 10]}
          random-input: [left, right, up, down]
    question: {choices: [rarely, seldom, half], answer: half}

  - id: game
    teaches-c: [remainder]
    enable: {timer: hurrying, bonus: melting}
    set: {lively: 1, snake.length: 3, waiting: 1}
    demo: |
      1 press right
      4 release right
      55 press down
      58 release down
      75 press left
      78 release left
      94 press up
      97 release up
      123 press right
      126 release right
      198 press down
      201 release down
      235 press left
      238 release left
      335 press up
      338 release up
      362 press right
      365 release right
    loop: tick >= 440
    goal:
      when: {points: score >= 150}
      ticks: 2400
      solution:
        input: |
          1 press right
          4 release right
          55 press down
          58 release down
          75 press left
          78 release left
          94 press up
          97 release up
          123 press right
          126 release right
          198 press down
          201 release down
          235 press left
          238 release left
          335 press up
          338 release up
          362 press right
          365 release right
          442 press down
          445 release down
          468 press left
          471 release left
          572 press up
          575 release up
          589 press right
          592 release right
          623 press up
          626 release up
          664 press left
          667 release left
          672 press down
          675 release down
          727 press right
          730 release right
          766 press down
          769 release down
          774 press left
          777 release left
          864 press up
          867 release up
          939 press right
          942 release right
          998 press down
          1001 release down
          1056 press right
          1059 release right
          1063 press down
          1066 release down
          1084 press left
          1087 release left
          1153 press up
          1156 release up
          1181 press right
          1184 release right

  - id: play
    free-play: yes
    shuffle: yes
    teaches: timer
    set: {lively: 1, snake.length: 3, waiting: 1}
    sliders: [pace, hurry, snake.length]
    choose:
      steer: [any-way, by-heading, by-last-move, queue]
      follow: [head-first, tail-first]
      edges: [walls, wrap]
      place-food: [anywhere, free-cell]
    demo: |
      1 press right
      4 release right
      75 press up
      78 release up
      105 press left
      108 release left
      195 press down
      198 release down
      245 press right
      248 release right
    loop: tick >= 300

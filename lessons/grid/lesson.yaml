format: 1
scene: grid
order: 100
chapter: basics
minutes: 30
starter: miner
needs: [bounce]
picture: {step: lamp, ticks: 125, frame: {x: 300, y: 170, width: 245, height: 122}}
steps:
  - id: cells
    teaches-c: [array]
    enable: {paint: player}
    sliders: [player.row, player.column]
    show: [address]
    demo: |
      15 put player.row 6
      30 put player.column 12
    question: {until: tick == 30, mark-within: 14}

  - id: move
    teaches-c: [int, else]
    enable: {move: arrows}
    set: {player.row: 7}
    show: [address]
    demo: |
      10 press up
      12 release up
      20 press up
      22 release up
      30 press up
      32 release up
      40 press up
      42 release up
      50 press up
      52 release up
    loop: tick >= 100
    question:
      until: tick == 55
      choices:
        two: player.row == 2
        four: player.row == 4
        twelve: player.row == 12

  - id: eat
    enable: {eat: always}
    set: {level: 1, waits_for_key: 1}
    show: [map, reading, moves]
    demo: |
      15 press right
      17 release right
      27 press right
      29 release right
      63 press right
      65 release right
    loop: tick >= 110
    goal:
      when: {all-five: finally found == 5, few-moves: finally moves <= 26}
      solution:
        input: |
          6 press left
          8 release left
          12 press left
          14 release left
          18 press down
          20 release down
          24 press down
          26 release down
          30 press right
          32 release right
          36 press right
          38 release right
          42 press right
          44 release right
          48 press right
          50 release right
          54 press up
          56 release up
          60 press up
          62 release up
          66 press right
          68 release right
          72 press right
          74 release right
          78 press right
          80 release right
          84 press up
          86 release up
          90 press up
          92 release up
          96 press up
          98 release up
          102 press up
          104 release up
          108 press down
          110 release down
          114 press down
          116 release down
          120 press right
          122 release right
          126 press right
          128 release right
          132 press right
          134 release right
          138 press up
          140 release up
          144 press up
          146 release up
          150 press up
          152 release up
          156 press up
          158 release up

  - id: flag
    set: {level: 1}
    sliders: [{name: tick.rate, to: 60}]
    show: [map, reading, stay]
    plot: score
    demo: |
      15 press right
      17 release right
      30 press right
      32 release right
    loop: tick >= 150
    bug:
      feature: eat
      buggy: always
      fixed: flag
      gap: ["game->scored = {{false}};", "&& {{!game->scored}})", "game->scored = {{true}};"]
      symptom: score >= 10 and arrivals == 1 and change(score) > 0 and change(moves) == 0
      expect:
        moves-player:
          - never moved == 1 and change(moves) == 0
          - always abs(change(player.row)) + abs(change(player.column)) <= 1
        loses-points: never change(score) < 0
        too-many: never change(score) > 1
        standing: never change(score) > 0 and change(moves) == 0
        empty-cell: never change(score) > 0 and change(arrivals) == 0
        other-cells: always things >= start(things) - found and things <= start(things)
        screen: always ghosts <= found
      cases:
        # Two Xs, with empty cells between them.
        - count: 1
          ticks: 50
          input: |
            2 press right
            3 release right
            6 press right
            7 release right
            10 press right
            11 release right
            14 press right
            15 release right
            18 press right
            19 release right
            22 press up
            23 release up
            26 press up
            27 release up
            30 press up
            31 release up
            34 press up
            35 release up
          expect:
            first-missed: never found == 1 and score == 0
            next-missed: never found == 2 and score < 2
        # An X on every cell.
        - count: 1
          ticks: 20
          set: {clutter: 100%}
          input: |
            2 press right
            3 release right
            6 press right
            7 release right
          expect:
            neighbour-missed: always score >= found
        - count: 100
          ticks: 150
          vary: {player.row: [4, 20], player.column: [1, 14], clutter: [10%, 60%]}
          random-input: [left, right, up, down]
          expect:
            missed: never change(found) == 1 and change(score) == 0
        # In a corner, where many presses move nothing.
        - count: 60
          ticks: 100
          set: {player.row: 4, player.column: 1, clutter: 50%}
          random-input: [left, right, up]
          expect:
            missed: never change(found) == 1 and change(score) == 0
        # The mine of free play. It has no Xs, so a rule that collects only those is right too.
        - count: 30
          ticks: 100
          set: {level: 3, player.row: 4, player.column: 7}
          choose: {walls: step-back, lamp: round, dig: counted, detect: nearest}
          vary: {lamp_reach: [1, 8], digs: [1, 200]}
          random-input: [left, right, up, down]
          expect:
            digs: never change(digs) != 0 and change(moves) == 0
    question:
      until: stay == 60 and arrivals == 1
      choices:
        two: score == 2
        sixty: score == 60
        thousands: score >= 1000

  - id: ghost
    set: {level: 1}
    show: [map, reading, ghosts]
    plot: score
    demo: |
      12 press right
      14 release right
      24 press right
      26 release right
      36 press right
      38 release right
      72 press left
      74 release left
      108 press left
      110 release left
    loop: tick >= 190
    bug:
      feature: eat
      buggy: flag
      fixed: erase
      gap: "game->map[row][column] = {{' '}};"
      symptom: change(score) > 0 and change(arrivals) == 1 and change(found) == 0
      expect:
        moves-player:
          - never moved == 1 and change(moves) == 0
          - always abs(change(player.row)) + abs(change(player.column)) <= 1
        loses-points: never change(score) < 0
        too-many: never change(score) > 1
        standing: never change(score) > 0 and change(moves) == 0
        empty-cell: never change(score) > 0 and change(arrivals) == 0
        other-cells: always things >= start(things) - found and things <= start(things)
        symptom: never change(score) > 0 and change(found) == 0
      cases:
        # Two Xs, with empty cells between them.
        - count: 1
          ticks: 50
          input: |
            2 press right
            3 release right
            6 press right
            7 release right
            10 press right
            11 release right
            14 press right
            15 release right
            18 press right
            19 release right
            22 press up
            23 release up
            26 press up
            27 release up
            30 press up
            31 release up
            34 press up
            35 release up
          expect:
            first-missed: never found == 1 and score == 0
            next-missed: never found == 2 and score < 2
            still-there: never ghosts > 0
        # An X on every cell.
        - count: 1
          ticks: 20
          set: {clutter: 100%}
          input: |
            2 press right
            3 release right
            6 press right
            7 release right
          expect:
            neighbour-missed: always score >= found
            still-there: never ghosts > 0
        - count: 100
          ticks: 150
          vary: {player.row: [4, 20], player.column: [1, 14], clutter: [10%, 60%]}
          random-input: [left, right, up, down]
          expect:
            missed: never change(found) == 1 and change(score) == 0
            still-there: never ghosts > 0
        # In a corner, where many presses move nothing.
        - count: 60
          ticks: 100
          set: {player.row: 4, player.column: 1, clutter: 50%}
          random-input: [left, right, up]
          expect:
            missed: never change(found) == 1 and change(score) == 0
            still-there: never ghosts > 0
        # The mine of free play. It has no Xs, so a rule that collects only those is right too.
        - count: 30
          ticks: 100
          set: {level: 3, player.row: 4, player.column: 7}
          choose: {walls: step-back, lamp: round, dig: counted, detect: nearest}
          vary: {lamp_reach: [1, 8], digs: [1, 200]}
          random-input: [left, right, up, down]
          expect:
            digs: never change(digs) != 0 and change(moves) == 0
    question:
      until: player.column == 7
      choices:
        nowhere: things == 4
        map: ghosts == 1
        both: things == 5 and ghosts == 0
    goal:
      rule: buggy
      when: {points: finally score >= 6, only-one: finally found == 1}
      solution:
        input: |
          6 press right
          8 release right
          14 press right
          16 release right
          22 press left
          24 release left
          30 press right
          32 release right
          38 press left
          40 release left
          46 press right
          48 release right
          54 press left
          56 release left
          62 press right
          64 release right
          70 press left
          72 release left
          78 press right
          80 release right
          86 press left
          88 release left
          94 press right
          96 release right

  - id: walls
    enable: {eat: by-kind, walls: step-back}
    teaches: walls
    set: {level: 2}
    show: [map, reading]
    demo: |
      12 press right
      14 release right
      26 press right
      28 release right
      40 press right
      42 release right
      54 press down
      56 release down
      68 press down
      70 release down
    loop: tick >= 130

  - id: kinds
    teaches-c: [char]
    teaches: eat
    set: {level: 2}
    show: [map, reading]
    plot: score
    demo: |
      12 press up
      14 release up
      22 press up
      24 release up
      32 press right
      34 release right
      42 press right
      44 release right
    goal:
      when: {points: score >= 12}
      solution:
        input: |
          6 press right
          8 release right
          12 press left
          14 release left
          18 press up
          20 release up
          24 press up
          26 release up
          30 press right
          32 release right
          36 press right
          38 release right
          42 press right
          44 release right
          48 press right
          50 release right
          54 press right
          56 release right
          60 press right
          62 release right
          66 press right
          68 release right
          72 press right
          74 release right
          78 press down
          80 release down
          84 press down
          86 release down
          90 press left
          92 release left
          96 press left
          98 release left
          102 press left
          104 release left

  - id: lamp
    teaches-c: [for, increment]
    enable: {lamp: round}
    set: {level: 3, player.row: 4, player.column: 7}
    sliders: [lamp_reach]
    show: [map]
    demo: |
      10 press right
      12 release right
      20 press left
      22 release left
      30 press left
      32 release left
      40 press down
      42 release down
      50 press down
      52 release down
      60 press left
      62 release left
      70 press left
      72 release left
      80 press left
      82 release left
      90 press right
      92 release right
      100 press down
      102 release down
      110 press down
      112 release down
      120 press right
      122 release right
    loop: tick >= 170

  - id: miner
    enable: {dig: counted, detect: nearest}
    teaches: detect
    set: {lively: 1, level: 3, player.row: 4, player.column: 7}
    demo: |
      12 press left
      14 release left
      26 press down
      28 release down
      40 press down
      42 release down
      54 press left
      56 release left
      68 press left
      70 release left
      82 press left
      84 release left
      96 press right
      98 release right
      110 press down
      112 release down
      124 press down
      126 release down
      138 press right
      140 release right
      152 press right
      154 release right
      166 press down
      168 release down
      180 press down
      182 release down
      194 press down
      196 release down
    loop: tick >= 240
    goal:
      when: {gems: finally gems == 0, points: finally score >= 50}
      solution:
        input: |
          6 press right
          8 release right
          12 press left
          14 release left
          18 press left
          20 release left
          24 press down
          26 release down
          30 press down
          32 release down
          36 press left
          38 release left
          42 press left
          44 release left
          48 press left
          50 release left
          54 press right
          56 release right
          60 press down
          62 release down
          66 press down
          68 release down
          72 press right
          74 release right
          78 press right
          80 release right
          84 press down
          86 release down
          90 press down
          92 release down
          96 press down
          98 release down
          102 press down
          104 release down
          108 press down
          110 release down
          114 press down
          116 release down
          120 press down
          122 release down
          126 press right
          128 release right
          132 press down
          134 release down
          138 press up
          140 release up
          144 press up
          146 release up
          150 press right
          152 release right
          156 press right
          158 release right
          162 press left
          164 release left
          168 press left
          170 release left
          174 press down
          176 release down
          180 press down
          182 release down
          186 press left
          188 release left
          192 press down
          194 release down
          198 press down
          200 release down
          204 press right
          206 release right
          210 press right
          212 release right
          216 press down
          218 release down

  - id: play
    free-play: yes
    shuffle: yes
    teaches: dig
    set: {lively: 1, level: 3, player.row: 4, player.column: 7}
    sliders: [digs, digs_per_gem, worth.gold, worth.gem, worth.trap]
    choose: {eat: [by-kind, always, flag, erase]}
    demo: |
      12 press right
      14 release right
      26 press down
      28 release down
      40 press right
      42 release right
      54 press down
      56 release down
      68 press left
      70 release left
      82 press down
      84 release down
    loop: tick >= 130

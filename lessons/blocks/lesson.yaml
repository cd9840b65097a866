format: 1
scene: game.c
order: 200
chapter: arcade
hue: 185
minutes: 45
needs: [many-things, grid]
picture: {step: play, ticks: 1330, frame: {x: 110, y: 135, width: 420, height: 250}}
features:
  turn: {en: Turn, es: Girar}
  slide: {en: Move sideways, es: Mover a los lados}
  drop: {en: Fall, es: Caer}
  clear-rows: {en: Clear full rows, es: Borrar filas llenas}
rules:
  slide:
    free: {title: {en: No walls, es: Sin paredes}}
    past: {title: {en: Up to column 10, es: Hasta la columna 10}}
    inside: {title: {en: Up to column 9, es: Hasta la columna 9}}
    game: {title: {en: Only if it fits, es: Solo si cabe}}
  turn:
    grid: {title: {en: Always turn, es: Girar siempre}}
    early: {title: {en: "Ask, then turn", es: Preguntar y girar}}
    undo: {title: {en: "Turn, then ask", es: Girar y preguntar}}
    game: {title: {en: With wall kicks, es: Con empujón}}
  clear-rows:
    once: {title: {en: One look at each row, es: Mirar cada fila una vez}}
    game: {title: {en: Look again, es: Volver a mirar}}
quantities:
  x: {label: {en: Column of the piece, es: Columna de la pieza}}
  y: {label: {en: Row of the piece, es: Fila de la pieza}}
  right_col: {label: {en: Its rightmost column, es: Su columna más a la derecha}}
  delay: {label: {en: Wait between rows, es: Espera entre filas}, unit: ticks}
  rubble: {label: {en: Rows of rubble, es: Filas de escombros}}
  gaps: {label: {en: Holes in the rubble, es: Huecos en los escombros}, unit: share}
  goal: {label: {en: Rows to win, es: Filas para ganar}}
  lines: {label: {en: Rows cleared, es: Filas borradas}}
  score: {label: {en: Score, es: Puntos}}
steps:
  - id: board
    teaches-c: [enum]
    set: {rubble: 4}
    sliders: [rubble, gaps]
    show: [numbers, rulers]
    loop: tick >= 30 # The rubble is laid only at the start.

  - id: piece
    enable: {slide: free}
    set: {rubble: 0, y: 5}
    show: [rulers, square, marked]
    demo: |
      20 press right
      22 release right
      50 press right
      52 release right
      80 press right
      82 release right
    loop: tick >= 200
    question:
      until: tick == 90
      choices:
        one: x + marked_col == 1
        six: x + marked_col == 6
        seven: x + marked_col == 7

  - id: border
    set: {rubble: 0, y: 5}
    show: [rulers, square, clashes]
    plot: right_col
    demo: |
      10 press left
      50 release left
      70 press right
      130 release right
    loop: tick >= 240
    question:
      until: tick == 130
      choices: {eight: right_col == 8, nine: right_col == 9, ten: right_col == 10}
    bug:
      feature: slide
      buggy: past
      fixed: inside
      gap: "col < 0 || {{col >= COLS}})"
      symptom: right_col >= 10
      expect:
        symptom: never right_col > 9
        past-left: never left_col < 0
        short-right: never asked == 1 and slide_room == 1 and change(x) == 0 and may_turn == 0
        short-left: never asked == -1 and slide_room == 1 and change(x) == 0 and may_turn == 0
        step: never change(x) != 0 and change(x) != asked
      cases:
        - {count: 20, ticks: 130, vary: {kind: [0, 6]}}
        # A turned piece may leave the side of its square empty.
        - count: 20
          ticks: 50
          choose: {turn: grid}
          vary: {kind: [0, 6]}
          input: |
            1 press up
            2 release up
            3 press up
            4 release up
            5 press up
            10 press right
        - count: 20
          ticks: 50
          choose: {turn: grid}
          vary: {kind: [0, 6]}
          input: |
            1 press up
            10 press left
        - count: 20
          ticks: 150
          vary: {kind: [0, 6]}
          random-input: [left, right]

  - id: try
    enable: {slide: game}
    set: {rubble: 2, y: 14, "board[15][1]": 8, "board[15][8]": 8, "board[14][8]": 8}
    show: [rulers, clashes]
    demo: |
      20 press left
      36 release left
      90 press right
      115 release right
    loop: tick >= 200
    exercise:
      kind: change
      feature: slide
      expect:
        overlaps: never overlaps > 0
        outside: never outside > 0
        stuck: never asked != 0 and slide_room == 1 and change(x) == 0
        step: never change(x) != 0 and change(x) != asked
        row: never change(y) != 0
      cases:
        - count: 40
          ticks: 100
          random-input: [left, right]
          set: {rubble: 12, gaps: 0.85}
          vary: {kind: [0, 6], y: [2, 16]}

  - id: drop
    enable: {drop: game}
    set: {rubble: 0, y: 8, delay: 20}
    sliders: [delay]
    show: [below, numbers]
    goal:
      when: {left: at_left > 0, right: at_right > 0}
      ticks: 900
      solution:
        input: |
          1 press left
          200 release left
          205 press right

  - id: turn
    enable: {turn: grid, drop: off}
    teaches: turn
    set: {rubble: 0, y: 6, kind: 5}
    show: [square, marked]
    demo: |
      30 press up
      32 release up
      90 press up
      92 release up
      150 press up
      152 release up
      210 press up
      212 release up
    loop: tick >= 240
    question:
      until: may_turn == 1
      choices:
        top-right: marked_col == 2 and marked_row == 0
        bottom-left: marked_col == 0 and marked_row == 2
        stays: marked_col == 0 and marked_row == 0

  - id: rotate
    set: {rubble: 5, gaps: 0, shaft: 8, y: 11, kind: 0}
    show: [square, clashes]
    demo: |
      40 press up
      42 release up
      100 press up
      102 release up
    loop: tick >= 200
    question:
      until: may_turn == 1
      choices:
        refused: same == 1
        sinks: turned == 1 and overlaps > 0
        lifts: turned == 1 and overlaps == 0
    bug:
      feature: turn
      buggy: early
      fixed: undo
      gap: ["{{spin(1);}}", "if ({{!fits(x, y)}})", "spin({{3}});"]
      symptom: overlaps > 0
      expect:
        unasked: never may_turn == 0 and same == 0 and landed == 0
        no-turn: never may_turn == 1 and turn_room == 1 and turned == 0
        half-undone: never may_turn == 1 and turned == 0 and same == 0
        symptom: never overlaps > 0
        outside: never outside > 0
        erases: never board_changed == 1 and landed == 0
        jumps: never may_turn == 1 and turn_room == 1 and asked == 0 and change(x) != 0
      cases:
        - count: 80
          ticks: 60
          set: {rubble: 12, gaps: 0.8}
          vary: {kind: [0, 6], x: [0, 6], y: [0, 16]}
          random-input: [left, right, up]
        - count: 10
          ticks: 80
          set: {rubble: 0}
          vary: {kind: [0, 6]}
          input: |
            1 press up
            2 release up
            3 press left
            40 press up
        - count: 20
          ticks: 120
          set: {rubble: 6, gaps: 0.5, y: 6, delay: 10}
          choose: {drop: game, clear-rows: [once, game]}
          vary: {kind: [0, 6]}
          random-input: [left, right, up]

  - id: kick
    enable: {turn: game}
    set: {rubble: 0, y: 6, kind: 2}
    show: [square, rulers]
    demo: |
      10 press up
      12 release up
      20 press left
      60 release left
      80 press up
      82 release up
      110 press up
      112 release up
      120 press right
      170 release right
      190 press up
      192 release up
    loop: tick >= 260
    exercise:
      feature: turn
      expect:
        outside: never outside > 0
        overlaps: never overlaps > 0
        unasked: never may_turn == 0 and same == 0
        no-turn: never may_turn == 1 and turn_room == 1 and turned == 0
        no-right: never may_turn == 1 and kick_right == 1 and turned == 0
        no-left: never may_turn == 1 and kick_left == 1 and turned == 0
        half-undone: never may_turn == 1 and turned == 0 and same == 0
        jumps:
          - never asked == 0 and change(x) != 0 and turn_room == 1
          - never asked == 0 and change(x) != 0 and turned == 0
          - never asked == 0 and abs(change(x)) > 1 and kick_left + kick_right > 0
      cases:
        - {count: 1, ticks: 200}
        - count: 100
          ticks: 60
          set: {rubble: 12, gaps: 0.8}
          vary: {kind: [0, 6], x: [0, 6], y: [0, 16]}
          random-input: [left, right, up]

  - id: rows
    enable: {drop: game, clear-rows: once}
    teaches: clear-rows
    set:
      {rubble: 1, gaps: 0, shaft: 5, kind: 0, y: 8, delay: 15, "board[16][1]": 8, "board[15][1]": 8}
    sliders: [delay]
    show: [counts, rulers]
    demo: |
      5 press up
      7 release up
    loop: tick >= 230
    question:
      until: lines == 1
      choices:
        float: board[15][1] == 8 and board[17][1] == 0
        down: board[15][1] == 0 and board[16][1] == 8 and board[17][1] == 8
        vanish: board[16][1] == 0

  - id: lines
    set: {rubble: 2, gaps: 0, shaft: 5, kind: 0, y: 8, delay: 12}
    sliders: [delay]
    show: [counts, rulers]
    demo: |
      5 press up
      7 release up
    loop: tick >= 220
    question:
      until: lines > 0
      choices: {none: full_rows == 0, one: full_rows == 1, two: full_rows == 2}
    bug:
      feature: clear-rows
      buggy: once
      fixed: game
      gap: "{{while}} (is_full(row))"
      symptom: due > 0 and full_rows > 0
      expect:
        # No piece can fill more than four rows.
        single: never due == 1 and full_rows > 0
        symptom: never due == 2 and full_rows > 0
        many: never due > 2 and due <= 4 and full_rows > 0
        extra: never change(lines) > due
        board: never due <= 4 and wrong_cells > 0
        count: never due <= 4 and change(lines) < due
      cases:
        # A piece has just landed. No column is left open, so chance fills some rows.
        - count: 60
          ticks: 2
          set: {rubble: 4, shaft: -1, wait: 1}
          vary: {gaps: [0, 0.12]}
        - count: 100
          ticks: 2
          set: {rubble: 18, shaft: -1, wait: 1, gaps: 0.2}

  - id: four
    teaches: clear-rows
    set: {rubble: 4, gaps: 0, shaft: 9, kind: 0}
    sliders: [delay]
    show: [counts]
    goal:
      when: {four: change(lines) == 4}
      ticks: 900
      solution:
        input: |
          5 press up
          7 release up
          10 press right
          60 release right
          61 press down

  - id: play
    free-play: yes
    sliders: [delay, rubble, gaps, goal]

format: 1
scene: game.c
order: 180
chapter: arcade
hue: 300
minutes: 45
needs: [many-things, bounce]
picture: {step: shoot, ticks: 36, frame: {x: 130, y: 36, width: 400, height: 190}}

features:
  play-again: {en: Play again, es: Volver a jugar}
  march: {en: March, es: Marchar}
  animate: {en: Animate, es: Animar}
  shoot: {en: Move and shoot, es: Mover y disparar}
  inspect: {en: Look at each invader, es: Revisar cada invasor}
  turn: {en: Turn and drop, es: Dar la vuelta y bajar}
  attack: {en: Attack, es: Atacar}
  wear-shields: {en: Wear the shields, es: Gastar los escudos}
  waves: {en: Waves, es: Oleadas}
rules:
  march:
    one-loop: {title: {en: Move and turn in one loop, es: Mover y girar en un bucle}}
    two-loops: {title: {en: "Move all, then turn", es: Mover a todos y luego girar}}
    game: {title: {en: Only move, es: Solo mover}}
  turn:
    touching: {title: {en: While at a side, es: Mientras estén en un lado}}
    game: {title: {en: On reaching a side, es: Al llegar a un lado}}
  inspect:
    everyone: {title: {en: Dead or alive, es: Vivos y muertos}}
    game: {title: {en: Only the living, es: Solo los vivos}}
quantities:
  stride: {label: {en: Length of a step, es: Largo del paso}, unit: px}
  beat: {label: {en: Time between steps, es: Tiempo entre pasos}, unit: ticks}
  drop: {label: {en: Drop, es: Bajada}, unit: px}
  bomb_chance: {label: {en: Chance of a bomb, es: Probabilidad de bomba}, unit: share}
  "invaders[0].x": {label: {en: First invader's x, es: x del primer invasor}, unit: px}
  "invaders[0].y": {label: {en: First invader's y, es: y del primer invasor}, unit: px}
  direction: {label: {en: Direction, es: Dirección}}
  pose: {label: {en: Pose, es: Postura}}
  score: {label: {en: Score, es: Puntos}}
  hurry: {label: {en: Hurry, es: Prisa}}
  torn: {label: {en: Out of line by, es: Desorden de las filas}, unit: px}

steps:
  - id: grid
    teaches-c: [remainder]
    show: [places]
    ticks: 1
    shapes: {invader: sprite}
    question: {choices: [one, three, all], answer: three}
    exercise:
      kind: change
      expect:
        count: always drawn.invader.count == 24
        places: always filled == 24

  - id: march
    enable: {march: game}
    set: {first_x: 60}
    sliders: [stride, beat]
    show: [timer]
    plot: "invaders[0].x"
    loop: tick >= 180
    question:
      until: tick == 60
      choices:
        ten: invaders[0].x == 70
        thirty: invaders[0].x == 90
        far: invaders[0].x == 660
    goal:
      when:
        pace: finally stride * 60 / beat == 30
        small: finally stride <= 2
      solution: {set: {stride: 2, beat: 4}}

  - id: ranks
    set: {first_x: 240, beat: 8}
    sliders: [stride]
    show: [limits, columns]
    plot: torn
    loop: tick >= 900
    question:
      until: tick == 32
      choices:
        all: torn == 0
        some: invaders[0].x == 280 and invaders[8].x == 260
        one: invaders[0].x == 260
    bug:
      feature: march
      buggy: one-loop
      fixed: two-loops
      gap: ["{{invaders[i].x += direction * stride}};\n  {{for (int i = 0; i < count; i++)}} {"]
      symptom: torn >= 5
      expect:
        symptom: always torn <= 0.01
        direction: always abs(direction) == 1
        step: never change(invaders[0].x) != 0 and abs(change(invaders[0].x)) != stride
        beat:
          - never change(invaders[0].x) != 0 and tick / beat != floor(tick / beat)
          - never tick > 0 and tick / beat == floor(tick / beat) and change(invaders[0].x) == 0 and change(direction) == 0
        right: always east <= 611 + stride
        left: always west >= 29 - stride
        early: never change(direction) != 0 and west > 31 + stride and east < 609 - stride
        height: always invaders[0].y == 60
      cases:
        count: 30
        ticks: 330
        vary: {first_x: [60, 240], stride: [8, 20], beat: [2, 4]}
        expect:
          stuck: [west < 51, east > 589]

  - id: sides
    enable: {march: game}
    set: {first_x: 60, beat: 10}
    show: [sides]
    loop: tick >= 210
    exercise:
      feature: inspect
      gap: "rightmost = {{fmax(rightmost, invaders[i].x)}};"
      expect:
        left: never tick > 0 and leftmost != west
      cases:
        - ticks: 25
          vary: {first_x: [60, 240]}
          expect: {right: never tick > 0 and rightmost != east}
        - ticks: 25
          set: {direction: -1}
          vary: {"invaders[3].x": [420, 600]}
          expect: {any: never tick > 0 and rightmost != east}

  - id: edge
    set: {first_x: 240}
    sliders: [beat, drop]
    show: [limits, sides]
    plot: "invaders[0].y"
    loop: invaders[0].y > 1100
    question:
      until: tick == 95
      choices:
        once: drops == 1
        many: drops > 10
        none: drops == 0
    bug:
      feature: turn
      buggy: touching
      fixed: game
      gap: ["< 30 && {{direction < 0}};", "> 610 && {{direction > 0}};"]
      symptom: drops_here >= 3 and dropped_on_right == 1
      expect:
        symptom: never drops_here > 1 and dropped_on_right == 1
        left: never drops_here > 1 and dropped_on_right == 0
        past-right: always any_east <= 611 + stride
        past-left: always any_west >= 29 - stride
        early: never change(drops) > 0 and west > 31 + stride and east < 609 - stride
        drop: never change(direction) != 0 and change(invaders[0].y) != drop
        together: always torn <= 0.01
      cases:
        - count: 30
          ticks: 330
          vary: {first_x: [60, 240], stride: [8, 20], beat: [1, 4], drop: [4, 30]}
          expect:
            stuck: finally drops >= 2
        - count: 6
          ticks: 120
          choose: {animate: game, shoot: game, inspect: [everyone, game], attack: game, wear-shields: game, waves: game, play-again: game}

  - id: poses
    set: {beat: 30}
    sliders: [{name: beat, from: 10}]
    show: [poses]
    plot: pose
    loop: tick >= 1200
    exercise:
      feature: animate
      kind: change
      gap: "pose = {{1 - pose}};"
      cases:
        ticks: 130
        vary: {beat: [5, 30]}
        expect:
          between: never timer != 0 and change(pose) != 0
          range: always pose >= 0 and pose <= 1
          stuck: never tick > 0 and timer == 0 and change(pose) == 0

  - id: shoot
    enable: {shoot: game, inspect: everyone}
    teaches: shoot
    set: {cannon.x: 304}
    plot: score
    demo: |
      1 press space
      2 release space
    loop: invaders[0].y > 220
    question: {choices: [stream, one, single], answer: one}
    goal:
      when:
        five: living <= 19
      ticks: 900
      solution:
        input: 1 press space

  - id: dead
    set:
      first_x: 250
      cannon.x: 600
      "invaders[6].alive": 0
      "invaders[7].alive": 0
      "invaders[14].alive": 0
      "invaders[15].alive": 0
      "invaders[22].alive": 0
      "invaders[23].alive": 0
    show: [ghosts, limits, sides]
    plot: score
    demo: 1 press space
    loop: tick >= 360
    question:
      until: tick == 40
      choices:
        through: score == 0
        stops: score > 0
    bug:
      feature: inspect
      buggy: everyone
      fixed: game
      gap: "if ({{!invaders[i].alive}})\n      {{continue}};"
      symptom: score > 10 * (start(living) - living)
      expect:
        symptom: never score > 10 * (start(living) - living)
        sides:
          - never tick > 0 and change(living) == 0 and change(direction) == 0 and rightmost > east
          - never tick > 0 and change(living) == 0 and change(direction) == 0 and leftmost < west
        skipped:
          - never tick > 0 and change(direction) == 0 and rightmost < east
          - never tick > 0 and change(direction) == 0 and leftmost > west
        missed: never shot_inside > 0 and change(direction) == 0
        no-shot: never change(living) < 0 and previous(shot.alive) == 0
        far: never change(living) < 0 and shot.y > invaders[23].y + 14
      cases:
        - count: 20
          ticks: 200
          set: {"invaders[0].alive": 0, "invaders[8].alive": 0, "invaders[16].alive": 0}
          vary: {first_x: [40, 240], cannon.x: [200, 450]}
        - count: 20
          ticks: 100
          set: {"invaders[8].alive": 0, "invaders[16].alive": 0, first_x: 100, beat: 8}
          vary: {cannon.x: [110, 160]}
          input: |
            1 press space
            2 release space
        - count: 6
          ticks: 200
          choose: {attack: game, wear-shields: game, waves: game, play-again: game}
          random-input: [left, right, space]

  - id: shields
    enable: {wear-shields: game}
    set: {cannon.x: 234}
    show: [cells]
    demo: 20 press space
    loop: invaders[0].y > 220
    question:
      until: shot.alive == 1 and shot.y < 290
      choices:
        first: shots_lost == 0
        second: shots_lost == 1
        fourth: shots_lost == 3

  - id: waves
    enable: {waves: game}
    set: {cannon.x: 312}
    plot: hurry
    demo: 1 press space
    loop: invaders[0].y > 300
    question: {choices: [twenty, seventeen, five], answer: five}
    goal:
      when:
        quick: hurry >= 1
      ticks: 1200
      solution:
        input: 1 press space

  - id: play
    enable: all
    teaches: attack
    free-play: yes
    shuffle: yes
    sliders: [bomb_chance]

format: 1
scene: game.c
order: 170
chapter: arcade
hue: 255
minutes: 45
needs: [many-things, angles]
picture: {step: split, ticks: 70, frame: {x: 90, y: 105, width: 390, height: 186}}

features:
  slow-down: {en: Slow down, es: Frenar}
  steer: {en: Turn and push, es: Girar y empujar}
  wrap: {en: Cross the edges, es: Cruzar los bordes}
  move-things: {en: Move shots and rocks, es: Mover balas y rocas}
  reload: {en: Reload, es: Recargar}
  shoot: {en: Shoot, es: Disparar}
  aim: {en: Shoot at the pointer, es: Disparar hacia el ratón}
  crash: {en: Crash, es: Chocar}
  break-rocks: {en: Break rocks, es: Romper rocas}
  next-wave: {en: Next wave, es: Otra oleada}
rules:
  shoot:
    fixed-spot: {title: {en: From a fixed spot, es: Desde un punto fijo}}
    game: {title: {en: From the nose, es: Desde la punta}}
  aim:
    share: {title: {en: A share of the distance, es: Una parte de la distancia}}
    game: {title: {en: Always the same speed, es: Siempre igual de rápido}}
  break-rocks:
    every-shot: {title: {en: Once for each shot, es: Una vez por bala}}
    game: {title: {en: Once for each rock, es: Una vez por roca}}
quantities:
  push: {label: {en: Push, es: Empuje}, unit: px/tick2}
  drag: {label: {en: Drag, es: Freno}}
  ship_size: {label: {en: Ship's radius, es: Radio de la nave}, unit: px}
  shot_speed: {label: {en: Shot speed, es: Rapidez de las balas}, unit: px/tick}
  shot_life: {label: {en: Life of a shot, es: Vida de una bala}, unit: ticks}
  reload_time: {label: {en: Time to reload, es: Tiempo de recarga}, unit: ticks}
  ship.x: {label: {en: Position x, es: Posición x}, unit: px}
  ship.y: {label: {en: Position y, es: Posición y}, unit: px}
  angle: {label: {en: Angle, es: Ángulo}, unit: radians}
  wait: {label: {en: Wait, es: Espera}, unit: ticks}
  score: {label: {en: Score, es: Puntos}}
  lives: {label: {en: Lives, es: Vidas}}
  speed: {label: {en: Ship's speed, es: Rapidez de la nave}, unit: px/tick}
  flying: {label: {en: Shots in flight, es: Balas en vuelo}}
  off_nose: {label: {en: From nose to shot, es: De la punta a la bala}, unit: px}
  shot_pace: {label: {en: Last shot's speed, es: Rapidez de la última bala}, unit: px/tick}
  rocks_left: {label: {en: Rocks, es: Rocas}}
body: {x: ship.x, y: ship.y, vx: ship.vx, vy: ship.vy, radius: 16, arrow: 24}

steps:
  - id: thrust
    enable: {steer: game}
    set: {ship.x: 100}
    show: [velocity, trail]
    plot: speed
    demo: |
      1 press up
      31 release up
    loop: outside == 1
    question:
      until: tick == 120
      choices:
        stopped: speed == 0
        slower: speed > 0 and speed < 2.99
        same: speed == 3
    goal:
      when:
        there: finally ship.x >= 400 and ship.x <= 520 and ship.y >= 140 and ship.y <= 260
        slow: finally speed <= 0.5
      target: {x: 400, y: 140, width: 120, height: 120}
      solution:
        input: |
          1 press up
          21 release up
          30 press right
          75 release right
          180 press up
          200 release up

  - id: wrap
    set: {ship.vx: 4, ship.vy: -1.5, angle: -0.36}
    show: [velocity]
    loop: outside == 1
    exercise:
      feature: wrap
      gap: ["if (ship.x < 0)\n    {{ship.x += WIDTH}};", "ship.y {{-= HEIGHT}};", "if ({{ship.y < 0}})"]
      expect:
        speed: always ship.vx == start(ship.vx) and ship.vy == start(ship.vy)
        early:
          - never abs(change(ship.x) - ship.vx) > 0.01 and tick > 0 and abs(previous(ship.x) - 320) < 295
          - never abs(change(ship.y) - ship.vy) > 0.01 and tick > 0 and abs(previous(ship.y) - 200) < 175
      cases:
        - ticks: 30
          set: {ship.vx: 4}
          vary: {ship.x: [596, 604], ship.y: [100, 300], ship.vy: [-2, 2]}
          expect: {right: finally ship.x == 65 within 65}
        - ticks: 30
          set: {ship.vx: -4}
          vary: {ship.x: [36, 44], ship.y: [100, 300], ship.vy: [-2, 2]}
          expect: {left: finally ship.x == 575 within 65}
        - ticks: 30
          set: {ship.vy: 4}
          vary: {ship.y: [356, 364], ship.x: [100, 540], ship.vx: [-2, 2]}
          expect: {bottom: finally ship.y == 65 within 65}
        - ticks: 30
          set: {ship.vy: -4}
          vary: {ship.y: [36, 44], ship.x: [100, 540], ship.vx: [-2, 2]}
          expect: {top: finally ship.y == 335 within 65}

  - id: drag
    enable: {slow-down: game}
    sliders: [{name: drag, by: 0.01}]
    show: [velocity]
    plot: speed
    demo: 1 press up
    question:
      until: tick == 240
      choices:
        grows: speed > 10
        levels: speed > 4.9 and speed <= 5
        stops: speed < 1
    goal:
      when:
        steady: for 60 ticks speed == 2 within 0.05
      solution: {set: {drag: 0.05}}

  - id: pool
    enable: {steer: "off", move-things: game, shoot: fixed-spot}
    teaches: move-things
    set: {ship.x: 100, reload_time: 0}
    sliders: [{name: shot_life, from: 5, to: 70}]
    show: [pool]
    plot: flying
    demo: 1 press space
    question:
      until: tick == 30
      choices:
        one: flying == 1
        eight: flying == 8
        thirty: flying == 30
    goal:
      when:
        stream: for 90 ticks new_shots == 1
        full: finally flying == 8
      solution: {set: {shot_life: 8}}

  - id: reload
    set: {ship.x: 100}
    sliders: [reload_time]
    show: [wait, pool]
    plot: wait
    demo: 1 press space
    exercise:
      feature: reload
      gap: ["if ({{wait > 0}})", "{{wait--}};"]
      cases:
        - ticks: 100
          vary: {reload_time: [7, 40]}
          expect:
            soon: never fired > 1 and pause < reload_time
            late: never fired > 0 and since_shot > reload_time + 1
            first: fired > 0
        - ticks: 100
          vary: {reload_time: [7, 30]}
          input: |
            1 press space
            2 release space
            60 press space
          expect:
            rested: tick == 60 and fired == 2
            soon: never fired > 1 and pause < reload_time

  - id: muzzle
    enable: {steer: game}
    set: {ship_size: 44, shot_speed: 3}
    show: [nose]
    plot: off_nose
    demo: |
      1 press left
      36 release left
      45 press space
      150 press left
    loop: tick >= 300
    question:
      until: fired == 1
      choices:
        nose: off_nose < 5
        centre: off_ship < 5
        corner: off_nose > 40 and off_ship > 40
    bug:
      feature: shoot
      buggy: fixed-spot
      fixed: game
      gap: ["ship.x + {{dx * ship_size}};", "ship.y + {{dy * ship_size}};"]
      symptom: off_nose >= 30 and from_x == ship.x + ship_size and from_y == ship.y
      expect:
        centre: never fired > 0 and off_ship < 1
        nose: always off_nose <= 6
        heading: always off_heading <= 0.01
        speed: never fired > 0 and shot_pace != shot_speed within 0.01
        reload: never fired > 1 and pause < reload_time
      cases:
        - count: 60
          ticks: 40
          vary: {angle: [-7, 7], ship_size: [10, 50], shot_speed: [2, 12], ship.x: [100, 540], ship.y: [100, 300]}
          input: |
            5 press space
            5 press left
          expect:
            key: never tick < 5 and fired > 0
            silent: [tick == 5 and fired == 1, finally fired == 4]
            still: always ship.x == start(ship.x) and ship.y == start(ship.y)
        - count: 10
          ticks: 200
          choose: {aim: game, crash: game, break-rocks: [game, every-shot], next-wave: game}
          random-input: [left, right, space]

  - id: aim
    set: {ship.x: 200, reload_time: 25}
    show: [reach]
    plot: shot_pace
    demo: |
      1 pointer 260 170
      10 press click
      70 pointer 560 320
      160 pointer 200 200
      200 release click
    loop: tick >= 270
    question:
      until: fired == 4
      choices:
        same: shot_pace < 3 and shot_pace > 2
        faster: shot_pace > 10
        slower: shot_pace < 2
    bug:
      feature: aim
      buggy: share
      fixed: game
      gap: ["length = {{hypot(dx, dy)}};", "&& {{length > 0}})", "{{dx / length}} * shot_speed", "{{dy / length}} * shot_speed"]
      symptom: shot_pace > 12
      expect:
        on-ship: never new_shots > 0 and pointer_far == 0 and shot_pace != shot_speed within 0.01
        speed: never new_shots > 0 and shot_pace != shot_speed within 0.01
        heading: always off_pointer <= 0.01
        origin: always off_ship <= ship_size + 6
        reload: never fired > 1 and pause < reload_time
      cases:
        - count: 60
          ticks: 40
          set: {reload_time: 10}
          vary: {ship.x: [40, 600], ship.y: [40, 140], shot_speed: [2, 12], angle: [-3, 3]}
          input: |
            1 pointer 300 200
            5 press click
            12 pointer 20 380
            22 pointer 400 2
          expect:
            key: never tick < 5 and fired > 0
            silent: [tick == 5 and fired == 1, finally fired == 4]
        - count: 1
          ticks: 60
          set: {reload_time: 10}
          input: |
            1 pointer 200 100
            1 press click
            5 pointer 300 200
            15 pointer 180 200
            25 pointer 200 220
            35 pointer 200 200
          expect:
            level: tick == 31 and fired == 4
        - count: 10
          ticks: 200
          choose: {crash: game, break-rocks: [game, every-shot], next-wave: game}
          random-input: [left, right, up, click, pointer]

  - id: touch
    set: {ship.x: 220, ship_size: 30, rock_count: 1, "rocks[0].x": 460, "rocks[0].y": 150, "rocks[0].vx": -1.5, "rocks[0].size": 40, "rocks[0].life": 1}
    sliders: [ship_size]
    show: [radii]
    loop: tick >= 230
    exercise:
      feature: crash
      kind: gap
      expect:
        early: never change(lives) < 0 and gap > 0.01
        late: never gap < -0.01 and lives == 3
        once: always lives >= 2
      cases:
        count: 40
        ticks: 70
        set: {"rocks[0].x": 360, "rocks[0].vx": -2}
        vary: {ship_size: [10, 50], "rocks[0].size": [10, 40], "rocks[0].y": [120, 280]}

  - id: split
    enable: {break-rocks: every-shot}
    set: {ship.x: 120, rock_count: 1, "rocks[0].x": 400, "rocks[0].y": 200, "rocks[0].size": 40, "rocks[0].life": 1}
    show: [places]
    plot: rocks_left
    demo: |
      20 press space
      21 release space
    question: {choices: [three, four, seven], answer: seven}
    goal:
      when:
        four: broken >= 4
      solution:
        input: |
          1 press space
          100 press left

  - id: twice
    teaches-c: [break]
    set:
      ship.x: 100
      rock_count: 1
      "rocks[0].x": 400
      "rocks[0].y": 180
      "rocks[0].size": 40
      "rocks[0].life": 1
      "shots[0].x": 160
      "shots[0].y": 142
      "shots[0].vx": 4
      "shots[0].size": 3
      "shots[0].life": 100
      "shots[1].x": 160
      "shots[1].y": 218
      "shots[1].vx": 4
      "shots[1].size": 3
      "shots[1].life": 100
    show: [places]
    plot: rocks_left
    loop: tick >= 170
    ticks: 100
    question:
      until: score > 0
      choices:
        two: rocks_left == 2
        four: rocks_left == 4
        none: rocks_left == 0
    bug:
      feature: break-rocks
      buggy: every-shot
      fixed: game
      gap: "split(rocks[r]);\n          {{break}};"
      symptom: score > 10 * broken
      expect:
        symptom: never score > 10 * broken
        unsplit: never score < 10 * (broken - start(broken))
      cases:
        - count: 20
          ticks: 62
          vary: {"rocks[0].x": [300, 400]}
          expect:
            missed: always missed == 0
            spent: never change(broken) > 0 and change(flying) == 0
            thin-air: never tick < 25 and broken + flying != 2
        - count: 1
          ticks: 3
          set:
            rock_count: 2
            "shots[0].x": 400
            "shots[1].life": 0
            "rocks[1].x": 200
            "rocks[1].y": 60
            "rocks[1].size": 10
            "rocks[1].life": 1
            "shots[7].x": 200
            "shots[7].y": 60
            "shots[7].size": 3
            "shots[7].life": 1000
          expect:
            both: tick == 1 and broken == 2
        - count: 1
          ticks: 3
          set: {"shots[0].x": 400, "shots[0].y": 180, "shots[0].life": 0}
          choose: {next-wave: game}
          expect:
            ghost: always broken == 0
        - count: 1
          ticks: 70
          set: {"rocks[0].life": 0}
          expect:
            gone: always flying == 2
        - count: 1
          ticks: 3
          set: {"shots[0].x": 400, "shots[0].life": 2, "rocks[0].life": 1}
          expect:
            last: broken == 1

  - id: play
    enable: all
    teaches: next-wave
    free-play: yes
    shuffle: yes
    sliders: [push, shot_speed]

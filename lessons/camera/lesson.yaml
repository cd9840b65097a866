format: 1
scene: game.c
order: 190
chapter: arcade
hue: 300
minutes: 50
needs: [many-things, platformer]
picture: {step: limits, ticks: 1, frame: {x: 100, y: 110, width: 540, height: 290}}
features:
  run: {en: Run and jump, es: Correr y saltar}
  fall: {en: Fall, es: Caer}
  touch: {en: Touch things, es: Tocar cosas}
  follow: {en: Follow the hero, es: Seguir al personaje}
  limit: {en: Stay in the level, es: No salir del nivel}
  parallax: {en: Move the hills, es: Mover los montes}
  build: {en: Build, es: Construir}
  animate: {en: Move the legs, es: Mover las piernas}
rules:
  fall:
    lift: {title: {en: Always out by the top, es: Salir siempre por arriba}}
    game: {title: {en: Out the way it came, es: Salir por donde entró}}
  follow:
    steps: {title: {en: Whole steps, es: Pasos enteros}}
    game: {title: {en: No further than the gap, es: No más de lo que falta}}
  build:
    screen: {title: {en: Place on the screen, es: Lugar en la pantalla}}
    game: {title: {en: Place in the world, es: Lugar en el mundo}}
  animate:
    always: {title: {en: Always walking, es: Caminar siempre}}
    latch: {title: {en: Start walking, es: Empezar a caminar}}
    game: {title: {en: Walk and stop, es: Caminar y parar}}
quantities:
  x: {label: {en: x in the world, es: x en el mundo}, unit: px}
  y: {label: {en: Height of the feet, es: Altura de los pies}, unit: px}
  vy: {label: {en: Vertical speed, es: Velocidad vertical}, unit: px/tick}
  screen_x: {label: {en: x on the screen, es: x en la pantalla}, unit: px}
  flag_x: {label: {en: The flag on the screen, es: La bandera en la pantalla}, unit: px}
  camera_x: {label: {en: Camera, es: Cámara}, unit: px}
  hills_x: {label: {en: Camera of the hills, es: Cámara de los montes}, unit: px}
  speed: {label: {en: Running speed, es: Rapidez al correr}, unit: px/tick}
  jump_speed: {label: {en: Jump speed, es: Rapidez del salto}, unit: px/tick}
  pan: {label: {en: Speed of the camera, es: Rapidez de la cámara}, unit: px/tick}
  depth: {label: {en: How much the hills move, es: Cuánto se mueven los montes}, unit: share}
  beat: {label: {en: Time for each pose, es: Tiempo de cada pose}, unit: ticks}
  pose: {label: {en: Pose, es: Pose}}
  gems: {label: {en: Gems, es: Gemas}}
steps:
  - id: wide
    enable: {fall: lift, touch: game, run: game}
    teaches: run
    set: {x: 400}
    sliders: [speed]
    show: [world]
    plot: x
    demo: |
      1 press right
      130 release right
    loop: tick >= 200
    question:
      until: tick == 90
      choices: {stops: x >= 600 and x <= 640, wraps: x < 600, goes-on: x > 640}

  - id: screen
    teaches: run
    set: {x: 500, camera_x: 100}
    sliders: [{name: camera_x, from: 0, to: 2000, by: 20}]
    show: [world, places, middle]
    goal:
      when: {flag: finally flag_x >= 300 and flag_x <= 340}
      solution: {set: {camera_x: 1860}}

  - id: follow
    set: {x: 400}
    show: [world, places, middle]
    demo: |
      20 press right
      140 release right
      160 press left
      280 release left
    loop: tick >= 300
    question:
      until: tick == 10
      choices: {left: screen_x < 100, middle: screen_x == 320 within 100, right: screen_x > 540}
    exercise:
      kind: change
      feature: follow
      expect:
        moved: always abs(change(x)) <= speed
        left: never tick > 60 and screen_x < 300
        right: never tick > 60 and screen_x > 340
      cases:
        - {count: 1, ticks: 300}
        - {count: 10, ticks: 90, vary: {x: [340, 900]}, input: 1 release right}

  - id: limits
    set: {x: 500}
    show: [world]
    plot: camera_x
    demo: |
      1 press left
      120 release left
      150 put x 1880
      150 press right
      170 release right
      190 put x 2080
    loop: tick >= 280
    exercise:
      kind: gap
      feature: limit
      expect:
        before: never tick > 0 and camera_x < 0
        after: never tick > 0 and camera_x > 1600
        stuck: never tick > 0 and x >= 320 and x <= 1920 and screen_x != 320 within 0.5
        short-left: never tick > 0 and x < 320 and camera_x > 0
        short-right: never tick > 0 and x > 1920 and camera_x < 1600
      cases: {count: 40, ticks: 3, vary: {x: [10, 2100]}, set: {y: 40}, input: 1 release left}

  - id: jitter
    set: {x: 500, camera_x: 0}
    sliders: [pan]
    show: [world, middle]
    plot: screen_x
    demo: |
      90 press right
      190 release right
    loop: tick >= 270
    question:
      until: tick == 24
      choices:
        rests: change(camera_x) == 0
        back: change(camera_x) < 0
        onward: change(camera_x) > 0
    bug:
      feature: follow
      buggy: steps
      fixed: game
      gap: "camera_x += {{clamp(gap, -pan, pan)}};"
      symptom: still_shakes >= 10
      expect:
        moved: always abs(change(x)) <= speed
        jumps: never abs(previous(screen_x) - 320) > 100 and abs(change(camera_x)) > 0.6 * abs(previous(screen_x) - 320)
        symptom: never still_shakes >= 4
        running: never shakes >= 4
      cases:
        # The hero stands, and the camera comes from either side.
        - count: 30
          ticks: 150
          vary: {x: [400, 900], camera_x: [0, 700], pan: [8, 20]}
          input: 1 release right
          expect: {lost: finally screen_x == 320 within 21}
        - count: 10
          ticks: 100
          set: {x: 330, camera_x: 10}
          choose:
            {parallax: game, build: [screen, game], animate: [always, game], fall: [lift, game]}
          vary: {speed: [2, 6], pan: [8, 20]}
          input: 1 press right
          expect: {behind: always screen_x == 320 within 200}
        - count: 10
          ticks: 90
          set: {x: 960, camera_x: 640}
          vary: {speed: [2, 6], pan: [8, 20]}
          input: 1 press left
          expect: {behind: always screen_x == 320 within 200}

  - id: parallax
    set: {x: 320}
    sliders: [depth]
    show: [world, layers]
    demo: |
      1 press right
      150 release right
      170 press left
      320 release left
    loop: tick >= 340
    exercise:
      kind: change
      feature: parallax
      expect:
        camera: never screen_x != 320 within 10
        backward: never hills_x < 0
        fast: never hills_x > camera_x * depth + 1
        slow: never hills_x < camera_x * depth - 2
      cases:
        - {count: 1, ticks: 300}
        - count: 10
          ticks: 60
          vary: {depth: [0, 1]}

  - id: build
    enable: {build: screen}
    set: {x: 60}
    show: [click, world]
    demo: |
      1 pointer 140 340
      30 press click
      32 release click
      60 pointer 180 300
      80 press click
      82 release click
    loop: tick >= 200

  - id: pointer
    set: {x: 560, camera_x: 240}
    show: [click, world]
    demo: |
      1 pointer 460 180
      40 press click
      42 release click
      70 press right
      100 release right
      110 pointer 500 300
      130 press click
      132 release click
    loop: tick >= 240
    question:
      until: built == 1
      choices: {under: crate_off == 0 within 20, left: crate_off < -20, right: crate_off > 20}
    bug:
      feature: build
      buggy: screen
      fixed: game
      gap: "pointer_x(){{ + camera_x}};"
      symptom: missed >= 1
      expect:
        unasked: never built > clicks
        nothing: never missed > 0 and built == 0
        at-start: never missed > 0 and camera_x == 0
        at-end: never missed > 0 and camera_x == 1600
        symptom: never missed > 0
      cases:
        - count: 30
          ticks: 12
          vary: {x: [340, 900], camera_x: [10, 600]}
          choose: {animate: [always, game], fall: [lift, game]}
          input: |
            1 pointer 130 190
            3 press click
            5 release click
            7 pointer 615 20
            9 press click
        - count: 5
          ticks: 6
          set: {camera_x: 0}
          vary: {x: [20, 250]}
          input: |
            1 pointer 420 100
            3 press click
        - count: 5
          ticks: 6
          set: {camera_x: 1600}
          vary: {x: [2060, 2140]}
          input: |
            1 pointer 420 100
            3 press click

  - id: land
    teaches: fall
    set: {x: 280, y: 40}
    sliders: [jump_speed]
    show: [corners]
    plot: vy
    demo: |
      50 press right
      90 release right
    loop: tick >= 170
    goal:
      when: {gem: gems >= 3}
      solution:
        input: |
          30 press left
          36 release left
          37 press right
          60 press space
          104 release right

  - id: ceiling
    set: {x: 280}
    sliders: [jump_speed]
    show: [corners]
    plot: [y, vy]
    demo: |
      30 press space
      40 release space
    loop: tick >= 120
    question:
      until: tick == 40
      choices: {down: y > 312, hangs: y == 312 within 0.1, top: y <= 240}
    bug:
      feature: fall
      buggy: lift
      fixed: game
      gap: ["if ({{vy < 0}})", "way_out = {{1}};"]
      # Losing a life also sends the hero to the top.
      symptom: change(y) < -30 and change(lives) == 0
      expect:
        symptom: never change(y) < -20 and change(lives) == 0
        sinks: never change(y) > 20
        inside: never inside == 1
        hangs: never hanging >= 4
        false-ground: never false_ground == 1
      cases:
        - count: 20
          ticks: 70
          vary: {x: [200, 360], jump_speed: [9, 16]}
          input: 3 press space
          expect:
            no-jump: y < 330
            no-landing: finally y == 360 within 1 and on_ground == 1
        # Dropped on a platform.
        - count: 10
          ticks: 50
          vary: {x: [680, 840], y: [0, 90]}
          input: 1 release space
          expect:
            no-landing: finally y == 120 within 1 and on_ground == 1
            speeds-up: finally abs(vy) < 1
            gravity: never tick == 2 and change(vy) != 0.6
        # The head only just reaches the platform.
        - count: 5
          ticks: 5
          set: {y: 312.1}
          vary: {vy: [-1.5, -0.9]}
        - count: 20
          ticks: 100
          choose: {animate: [always, game]}
          vary: {x: [150, 560], jump_speed: [9, 16]}
          random-input: [left, right, space]

  - id: cycle
    enable: {animate: always}
    set: {x: 400, camera_x: 80, beat: 24}
    sliders: [beat]
    show: [poses]
    plot: pose
    question:
      until: tick == 50
      choices: {one: pose == 1, two: pose == 2, three: pose == 3}

  - id: walk
    set: {x: 400, camera_x: 80}
    sliders: [beat]
    show: [poses, walking]
    plot: pose
    demo: |
      30 press right
      70 release right
    loop: tick >= 220
    bug:
      feature: animate
      buggy: latch
      fixed: game
      gap: "walking = {{held(LEFT) || held(RIGHT)}};"
      symptom: idle > 20 and change(pose) != 0
      expect:
        no-picture: always pose >= 0 and pose <= 2
        symptom: never idle > 3 and change(pose) != 0
        slides: never same_pose > 2 * beat
        mid-step: never idle > 2 * beat + 3 and pose != 0
        limps: never running > 2 and pose == 0
      cases:
        - count: 6
          ticks: 140
          vary: {beat: [4, 12]}
          input: |
            10 press left
            60 release left
        # One arrow is let go while the other is still held.
        - count: 20
          ticks: 120
          set: {x: 500}
          vary: {beat: [4, 12]}
          random-input: [left, right]

  - id: trip
    teaches: touch
    show: [world]
    goal:
      when: {flag: finally won == 1, gems: finally gems >= 4}
      ticks: 900
      solution:
        input: |
          1 press right
          16 press space
          25 release space
          72 press space
          81 release space
          136 press space
          145 release space
          236 press space
          245 release space
          324 press space
          333 release space
          368 press space
          377 release space
          416 press space
          425 release space
          484 press space
          493 release space

  - id: play
    free-play: yes
    sliders: [speed, jump_speed, pan, depth, beat]

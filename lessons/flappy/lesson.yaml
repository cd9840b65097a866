format: 1
scene: game.c
order: 160
chapter: arcade
minutes: 45
needs: [many-things, gravity]
picture: {step: crash, ticks: 122, frame: {x: 40, y: 90, width: 420, height: 210}}
set: {state: 1}
features:
  fly: {en: Fly, es: Volar}
  scroll: {en: Move the world, es: Mover el mundo}
  reuse: {en: Reuse the pipes, es: Reutilizar los tubos}
  crash: {en: Crash, es: Chocar}
  hurt: {en: Lose a life, es: Perder una vida}
  count: {en: Count the points, es: Contar los puntos}
  hurry: {en: Speed up, es: Acelerar}
  finish: {en: End the game, es: Terminar la partida}
  begin: {en: Begin a game, es: Empezar una partida}
rules:
  count:
    exact: {title: {en: When it is exactly at 150, es: Cuando está justo en 150}}
    behind: {title: {en: While it is behind, es: Mientras está detrás}}
    game: {title: {en: Once for each pipe, es: Una vez por tubo}}
  crash:
    open-sky: {title: {en: Ground and pipes, es: Suelo y tubos}}
    game: {title: {en: With a ceiling, es: Con techo}}
  begin:
    keeps-speed: {title: {en: Get a game ready, es: Preparar la partida}}
    game: {title: {en: Reset everything, es: Reiniciarlo todo}}
quantities:
  y: {label: {en: y of the bird, es: y del pájaro}, unit: px}
  vy: {label: {en: vy of the bird, es: vy del pájaro}, unit: px/tick}
  gravity: {label: {en: Gravity, es: Gravedad}, unit: px/tick2}
  flap_speed: {label: {en: Strength of a flap, es: Fuerza del aleteo}, unit: px/tick}
  gap: {label: {en: Gap, es: Hueco}, unit: px}
  speed: {label: {en: Speed of the pipes, es: Rapidez de los tubos}, unit: px/tick}
  first_speed: {label: {en: Speed at the start, es: Rapidez al empezar}, unit: px/tick}
  speed_up: {label: {en: Speed gained in a tick, es: Rapidez que gana por tic}, unit: px/tick2}
  goal: {label: {en: Points to win, es: Puntos para ganar}}
  score: {label: {en: Points, es: Puntos}}
  lives: {label: {en: Lives, es: Vidas}}
  passed: {label: {en: Pipes passed, es: Tubos pasados}}
  clean: {label: {en: Pipes with no touch, es: Tubos sin tocar}}
  level: {label: {en: Time between the lines, es: Tiempo entre las líneas}, unit: ticks}
  pilot: {label: {en: Automatic pilot, es: Piloto automático}}
steps:
  - id: flap
    enable: {fly: game}
    sliders: [gravity, flap_speed]
    show: [lane]
    plot: vy
    demo: |
      20 press space
      21 release space
      40 press space
      41 release space
      65 press space
      66 release space
      96 press space
      97 release space
      127 press space
      128 release space
    question:
      until: tick == 20
      choices: {adds: vy > 0, sets: vy == -6}
    goal:
      when:
        stays: level >= 240
      solution:
        input: |
          12 press space
          13 release space
          43 press space
          44 release space
          74 press space
          75 release space
          105 press space
          106 release space
          136 press space
          137 release space
          167 press space
          168 release space
          198 press space
          199 release space
          229 press space
          230 release space

  - id: scroll
    enable: {scroll: game}
    set: {pilot: 1}
    sliders: [{name: speed, from: 0, to: 6, by: 0.5}]
    show: [places]
    loop: pipes[2].x < -150
    question: {choices: [bird, pipes], answer: pipes}

  - id: reuse
    set: {pilot: 1, speed: 4}
    show: [places, backstage]
    loop: pipes[2].x < -300
    exercise:
      feature: reuse
      cases:
        count: 8
        ticks: 800
        vary: {speed: [2.1, 6]}
        expect:
          lost: always lost == 0
          vanishes: always vanished == 0
          pops-up: always popped_up == 0
          same-gap: always same_gaps < 3
          uneven: [always crowded == 0, always jumped == 0]

  - id: crash
    enable: {crash: open-sky}
    sliders: [gap]
    show: [hit-boxes]
    demo: |
      12 press space
      13 release space
      43 press space
      44 release space
      74 press space
      75 release space
      105 press space
      106 release space
      136 press space
      137 release space
      167 press space
      168 release space
      198 press space
      199 release space
    goal:
      when:
        three: clean >= 3
      ticks: 500
      solution:
        set: {gap: 240}
        input: |
          12 press space
          13 release space
          43 press space
          44 release space
          74 press space
          75 release space
          105 press space
          106 release space
          136 press space
          137 release space
          167 press space
          168 release space
          198 press space
          199 release space
          229 press space
          230 release space
          260 press space
          261 release space
          291 press space
          292 release space
          322 press space
          323 release space
          353 press space
          354 release space
          384 press space
          385 release space
          415 press space
          416 release space

  - id: exact
    enable: {count: exact}
    set: {pilot: 1, speed: 3}
    sliders: [{name: speed, from: 3, to: 6, by: 0.5}]
    show: [finish-line]
    loop: pipes[0].x < -20
    question:
      until: tick == 130
      choices: {one: score == 1, none: score == 0}
    goal:
      when:
        point: score >= 1 and tick < 150
      solution: {set: {speed: 5}}

  - id: score
    set: {pilot: 1, speed: 3}
    show: [finish-line]
    plot: [score, passed]
    question:
      until: tick == 146
      choices: {one: score == 1, many: score == 30}
    bug:
      feature: count
      buggy: behind
      fixed: game
      gap: ["BIRD_X && {{!pipes[i].counted}})", "pipes[i].counted = {{true}};"]
      symptom: score >= passed + 10
      cases:
        - count: 16
          ticks: 600
          choose:
            {crash: [open-sky, game], hurry: ["off", game], hurt: game, finish: game,
             begin: [keeps-speed, game]}
          vary: {speed: [2, 7]}
          expect:
            early: never change(score) > 0 and passed == 0 and pipes[0].x > 150
            twice: [always change(score) <= 1, never score > passed + 1, never change(passed) > 0 and score > passed]
            skipped: always score >= previous(passed)
            falls: always change(score) >= 0

  - id: above
    set: {pilot: 2, speed: 3}
    show: [hit-boxes]
    plot: y
    question:
      until: tick == 120
      choices: {crashes: score == 0, passes: score == 1}
    bug:
      feature: crash
      buggy: open-sky
      fixed: game
      gap: ["if ({{y < RADIUS}})", "y = {{RADIUS}};"]
      symptom: sneaked == 1
      expect:
        shoved: always shoved == 0
        pipe: always missed_pipe == 0
        ground: always missed_ground == 0
        thin-air: always thin_air == 0
      cases:
        - count: 6
          ticks: 500
          choose: {hurt: game, hurry: game, finish: ["off", game], begin: [keeps-speed, game]}
          vary: {speed: [2, 6]}
          expect: {higher: always sneaked == 0}
        - count: 1
          ticks: 3600
          expect: {higher: always sneaked == 0}
        - count: 20
          ticks: 400
          set: {pilot: 0}
          random-input: [space]
          vary: {speed: [2, 6]}
          expect: {symptom: always sneaked == 0}

  - id: lives
    set: {speed: 3}
    show: [safe]
    plot: lives
    loop: tick == 240
    question:
      until: tick == 32
      choices: {two: lives == 2, gone: lives < 0}
    exercise:
      kind: change
      feature: hurt
      cases:
        - ticks: 220
          expect:
            unhurt: never change(lives) != 0 and touching == 0
            free: never tick == 30 and lives == 3
            drains: [never change(lives) < 0 and previous(since_hurt) < 44, always change(lives) >= -1]
            heals: always change(lives) <= 0
            for-ever: finally lives <= 1
        - set: {pilot: 1}
          ticks: 100
          expect:
            unhurt: never change(lives) != 0 and touching == 0

  - id: states
    teaches-c: [enum]
    enable: {begin: keeps-speed}
    set: {state: 0, pilot: 1}
    show: [states]
    demo: |
      90 press space
      91 release space
    question:
      until: tick == 60
      choices: {falls: y > 200, waits: y == 200}

  - id: over
    teaches-c: [choice]
    set: {lives: 2}
    show: [states]
    loop: tick == 300
    exercise:
      kind: gap
      feature: finish
      expect:
        soon: never state != 1 and lives > 0 and score < goal
        title: never state != 1 and state != 2
      cases:
        - ticks: 220
          set: {lives: 3}
          expect:
            no-lives: never lives <= 0 and state == 1
        - count: 5
          ticks: 500
          set: {pilot: 1, speed: 4, lives: 3}
          vary: {goal: [1, 4]}
          expect:
            no-win: never score >= goal and state == 1

  - id: restart
    enable: {hurry: game}
    set: {lives: 1, score: 14, speed: 6}
    plot: speed
    demo: |
      90 press space
      91 release space
    loop: tick == 300
    question:
      until: tick == 90
      choices: {slow: speed < 3, fast: speed > 5}
    bug:
      feature: begin
      buggy: keeps-speed
      fixed: game
      gap: "{{speed = first_speed}};"
      symptom: state == 1 and score == 0 and speed > 5
      cases:
        - count: 12
          ticks: 80
          set: {state: 2, waited: 0, lives: 0, best: 17, safe: 60}
          vary: {first_speed: [1, 6], speed: [6.5, 9], score: [1, 17], y: [300, 358], vy: [4, 12], "pipes[0].x": [100, 200]}
          input: |
            5 press space
            6 release space
            60 press space
            61 release space
          expect:
            record: always best == 17
            hasty: never tick < 60 and state != 2
            stays-over: never tick == 60 and state != 1
            first: never tick == 60 and speed != first_speed
            points: never tick == 60 and score != 0
            lives: [never tick == 60 and lives != 3, never tick == 60 and safe != 0]
            bird: [never tick == 60 and y != 200 within 50, never tick == 60 and vy > 0]
            pipes: never tick == 60 and pipes[0].x < 400

  - id: play
    set: {state: 0}
    free-play: yes
    sliders: [first_speed, speed_up, goal]

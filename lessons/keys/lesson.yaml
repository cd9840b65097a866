format: 1
scene: walker
order: 110
chapter: basics
minutes: 30
starter: empty
needs: bounce
hue: 192
picture: {step: list, ticks: 84, frame: {x: 0, y: 112, width: 550, height: 275}}
steps:
  - id: events
    enable: {key-down: step}
    set: {speed: 40}
    sliders: [{name: speed, from: 5, to: 50, by: 5}]
    show: [keyboard, presses]
    smooth: no
    demo: |
      10 press right
      18 release right
      40 press right
      48 release right
      70 press up
      90 release up
    loop: tick >= 180

  - id: hold
    sliders: [repeat.delay, repeat.rate]
    show: [keyboard, presses, path]
    smooth: no
    demo: |
      1 press right
      49 press up
      100 release up
      100 release right
    loop: tick >= 220
    question:
      until: tick == 97
      choices:
        both: player.dx > 0 and player.dy < 0
        first: player.dx > 0 and player.dy == 0
        last: player.dx == 0 and player.dy < 0

  - id: repeat
    enable: {key-up: if-found, lose-focus: clear-keys, walk: each-axis}
    sliders: [repeat.delay, repeat.rate]
    show: [keyboard, list, presses, trail]
    plot: player.x
    demo: |
      1 press right
      61 release right
    loop: tick >= 180
    bug:
      feature: key-down
      buggy: step
      fixed: remember
      gap: ["if (!{{list_has}}(&game->held", "{{list_add}}(&game->held"]
      symptom: for 20 ticks tick <= 60 and player.dx == 0
      cases:
        - count: 250
          ticks: 150
          vary: {speed: [1, 10], repeat.delay: [100, 600], repeat.rate: [0, 60]}
          random-input: [left, right, up, down]
          expect:
            missing: never held.missing > 0
            twice: never held.stuck > 0
            extra-step: [never player.astray == 1, never player.pace > 1.42]
            pauses: always paused == 0
        - count: 250
          ticks: 150
          vary: {speed: [1, 10], repeat.delay: [100, 600], repeat.rate: [0, 60]}
          choose:
            toggle-pause: [while-held, first-press]
            walk: [each-axis, same-speed]
            fence: clamp
            collect: touch
            sparks: bounce
          random-input: [left, right, up, down, p, blur, stray-releases]
          expect:
            every-key: never held.missing > 0
            twice: never held.stuck > 0
    question:
      until: tick == 60
      choices:
        one: player.x == 205
        some: player.x == 280
        all: player.x == 500
    goal:
      rule: buggy
      when:
        there: tick == 60 and player.x >= 390 and player.x <= 410
      target: {x: 390, y: 160, width: 20, height: 80}
      solution: {set: {repeat.delay: 350, repeat.rate: 60}}

  - id: list
    teaches: walk
    sliders: [speed, repeat.delay, repeat.rate]
    show: [keyboard, list, path]
    demo: |
      1 press right
      21 press up
      41 release up
      55 release right
      65 press left
      73 press down
      93 release down
      119 release left
    loop: tick >= 190
    goal:
      when:
        two-keys: for 30 ticks held.count >= 2 and player.speed == 0
      solution:
        input: |
          10 press left
          20 press right

  - id: release
    set: {repeat.rate: 0, tick.rate: 30}
    sliders: [repeat.rate]
    show: [keyboard, list, path]
    plot: held.count
    demo: |
      1 press up
      9 press right
      19 release down
      29 release up
      71 release right
    loop: tick >= 120
    bug:
      feature: key-up
      buggy: unchecked
      fixed: if-found
      gap: "if ({{place >= 0}})"
      symptom: tick == 19 and held.missing > 0
      expect:
        stays: never held.stuck > 0
        wrong-key: never held.missing > 0
      cases:
        - count: 300
          ticks: 100
          random-input: [left, right, up, down, stray-releases]
          expect:
            moves: [never player.astray == 1, never player.pace > 1.42]
            pauses: always paused == 0
        - count: 300
          ticks: 150
          vary: {speed: [1, 10], repeat.delay: [100, 600], repeat.rate: [0, 60]}
          choose:
            toggle-pause: [while-held, first-press]
            walk: [each-axis, same-speed]
            fence: clamp
            collect: touch
            sparks: bounce
          random-input: [left, right, up, down, p, space, blur, stray-releases]
    question:
      until: tick == 24
      choices:
        nothing: held.count == 2
        first: player.dx > 0 and player.dy == 0
        last: player.dx == 0 and player.dy < 0

  - id: pause
    set: {tick.rate: 30}
    sliders: [{name: tick.rate, from: 5, to: 60}]
    show: [keyboard, list, toggles]
    plot: paused
    demo: |
      1 press right
      16 press p
      28 release p
      64 release right
    loop: tick >= 125
    bug:
      feature: toggle-pause
      buggy: while-held
      fixed: first-press
      gap: ["p_is_down && {{!game->p_was_down}})", "game->p_was_down = {{p_is_down}};"]
      symptom: pause.presses == 1 and pause.toggles > 1 and tick < 28
      expect:
        by-itself: never pause.presses == 0 and pause.toggles > 0
        first-press: never pause.presses == 1 and pause.toggles == 0
        next-press: never pause.presses >= 2 and pause.toggles < pause.presses
        twice: never pause.toggles > pause.presses
        list: always held.missing == 0 and held.stuck == 0
      cases:
        - count: 150
          ticks: 200
          vary: {repeat.delay: [100, 600], repeat.rate: [0, 60]}
          random-input: [p]
        - count: 150
          ticks: 200
          vary: {repeat.delay: [100, 600], repeat.rate: [0, 60], tick.rate: [5, 60]}
          random-input: [p, left, right, up, down]
          expect:
            moves: [never player.astray == 1, never paused == 1 and player.speed > 0]
        - count: 150
          ticks: 200
          vary: {speed: [1, 10], repeat.delay: [100, 600], repeat.rate: [0, 60]}
          choose:
            walk: [each-axis, same-speed]
            fence: clamp
            collect: touch
            sparks: bounce
          random-input: [p, right, space, blur, stray-releases]
    question:
      until: tick == 28
      choices:
        paused: paused == 1
        running: paused == 0

  - id: focus
    sliders: [speed]
    show: [keyboard, list, trail]
    plot: held.count
    demo: |
      1 press right
      25 blur
    loop: tick >= 220
    bug:
      feature: lose-focus
      buggy: keep-keys
      fixed: clear-keys
      gap: "game->held.count = {{0}};"
      symptom: held.stuck > 0 and player.x > 580
      expect:
        stays: never held.stuck > 0
        deaf: never held.missing > 0
      cases:
        - count: 1
          ticks: 40
          expect:
            has-focus: finally has_focus == 0
        - count: 300
          ticks: 120
          vary: {speed: [1, 10], repeat.delay: [100, 600], repeat.rate: [0, 60]}
          random-input: [left, right, up, down, blur]
          expect:
            moves: [never player.astray == 1, never paused == 1 and player.speed > 0]
        - count: 300
          ticks: 150
          vary: {speed: [1, 10], repeat.delay: [100, 600], repeat.rate: [0, 60]}
          choose:
            toggle-pause: [while-held, first-press]
            walk: [each-axis, same-speed]
            fence: clamp
            collect: touch
            sparks: bounce
          random-input: [left, right, up, down, p, space, blur]
    question: {choices: [back, other, same], answer: same}

  - id: diagonal
    set: {tick.rate: 15, repeat.rate: 0}
    sliders: [speed]
    show: [keyboard, stride, trail]
    plot: player.speed
    demo: |
      1 press right
      21 press up
    loop: tick >= 55
    bug:
      feature: walk
      buggy: each-axis
      fixed: same-speed
      gap: ["sqrt({{dx * dx + dy * dy}});", "dx /= {{length}};", "dy /= {{length}};"]
      symptom: player.dx != 0 and player.dy != 0 and player.pace == 1.414 within 0.01
      expect:
        list: always held.missing == 0 and held.stuck == 0
        no-keys: never held.count == 0 and player.astray == 1
        stands-still: never player.astray == 1 and player.speed == 0
        wrong-way: never player.astray == 1
        straight-too-fast: never player.dx * player.dy == 0 and player.pace > 1.02
        straight-too-slow: never player.dx * player.dy == 0 and player.pace > 0 and player.pace < 0.98
        diagonal-too-fast: never player.pace > 1.02
        diagonal-too-slow: never player.pace > 0 and player.pace < 0.98
      cases:
        - count: 250
          ticks: 100
          vary: {speed: [1, 10]}
          random-input: [left, right, up, down]
          expect:
            pauses: always paused == 0
        # The field is so large that its edge never stops the circle.
        - count: 250
          ticks: 150
          set: {width: 4000, height: 4000, player.x: 2000, player.y: 2000}
          vary: {speed: [1, 10], repeat.delay: [100, 600], repeat.rate: [0, 60]}
          choose:
            toggle-pause: [while-held, first-press]
            fence: clamp
            collect: touch
            sparks: bounce
          random-input: [left, right, up, down, p, space, blur]
    question:
      until: tick == 28
      choices:
        six: player.speed < 6.5
        seven: player.speed >= 6.5 and player.speed < 8
        ten: player.speed >= 8
    goal:
      rule: buggy
      when:
        diagonal: finally player.dx != 0 and player.dy != 0
        five: finally player.speed >= 4.9 and player.speed <= 5.1
      solution: {set: {speed: 3.5}}

  - id: coins
    set: {lively: 1}
    enable: {fence: clamp, collect: touch}
    sliders: [player.radius, coin.radius, speed]
    show: [reach]
    demo: |
      20 press right
      60 release right
    loop: tick >= 150

  - id: play
    enable: {sparks: bounce}
    free-play: yes
    shuffle: yes
    set: {lively: 1, player.radius: 14, speed: 4}
    sliders: [speed, spark.speed]
    choose:
      key-down: [step, remember]
      key-up: [unchecked, if-found]
      lose-focus: [keep-keys, clear-keys]
      toggle-pause: [while-held, first-press]
      walk: [each-axis, same-speed]
    demo: |
      10 press right
      46 press up
      58 release up
      58 release right

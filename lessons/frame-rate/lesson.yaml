format: 1
scene: race
order: 120
chapter: games
minutes: 35
starter: empty
needs: [bounce, gravity]
picture: {step: speed, ticks: 1000, frame: {x: 0, y: 105, width: 550, height: 275}}
steps:
  - id: frames
    enable: {read-clock: measured}
    set: {tick.rate: 36}
    sliders: [medium.fps]
    show: [lanes, frames]
    question:
      until: tick == 120
      choices:
        slow: slow.dt < fast.dt
        fast: fast.dt < slow.dt
        same: fast.dt == slow.dt

  - id: speed
    enable: {bounds: ground-and-sides}
    set: {player.direction: 1}
    sliders: [speed, medium.fps]
    show: [lanes, pace]
    plot: run.error
    loop: tick >= 3240
    ticks: 1440
    bug:
      feature: run
      buggy: per-frame
      fixed: per-second
      gap: "vx * {{game->dt}};"
      symptom: fast.x - slow.x > 50 and tick <= 720
      cases:
        - count: 40
          ticks: 360
          set: {player.x: 275, player.direction: 1}
          vary: {speed: [10, 400], medium.fps: [10, 144]}
          choose: {steer: off}
          expect:
            stands-still: never run.drift < -1 and fast.x == start(fast.x)
            backwards: never run.drift < -1 and fast.x < start(fast.x)
            right-too-slow: never run.drift < -1
            right-too-fast: never run.drift > 1
            height: always change(player.y) == 0 and change(player.vy) == 0
        - count: 40
          ticks: 360
          set: {player.x: 275, player.direction: -1}
          vary: {speed: [10, 400], medium.fps: [10, 144]}
          choose: {steer: off}
          expect:
            left-is-right: never run.drift > 1 and fast.x > start(fast.x)
            left-too-slow: never run.drift > 1
            left-too-fast: never run.drift < -1
        - count: 40
          ticks: 400
          set: {player.x: 275, player.direction: 0}
          vary: {speed: [10, 400], medium.fps: [10, 144]}
          choose: {steer: arrows}
          random-input: [left, right]
          expect:
            obeys: always run.error <= 1
        - count: 40
          ticks: 400
          set: {player.x: 275, lag.every: 0.25}
          vary: {speed: [10, 400], medium.fps: [10, 144], lag.length: [0, 200]}
          choose:
            read-clock: [measured, limited]
            steer: arrows
            jump: from-ground
            fall: [position-first, average]
            wall: [overlap, off]
          random-input: [left, right, space]
          expect:
            any-frame: always run.error <= 1
        - count: 40
          ticks: 400
          set: {player.x: 275}
          vary: {speed: [10, 400], medium.fps: [10, 144], update.rate: [20, 240]}
          choose:
            read-clock: fixed-step
            steer: arrows
            jump: from-ground
            fall: [position-first, average]
            barrels: more-and-faster
            crash: stomp-or-hurt
            coin: far-side
            new-game: after-a-pause
          random-input: [left, right, space]
          expect:
            clock: always saved >= -0.001 and saved <= dt + 0.001 and clock.error <= 0.06
            any-frame: always run.error <= 1
    question:
      until: tick == 720
      choices:
        less: fast.x < 180
        same: fast.x == 180
        more: fast.x == 348
    goal:
      rule: buggy
      when:
        there: tick == 720 and fast.x == 180
      ticks: 720
      solution: {set: {speed: 50}}

  - id: jump
    enable: {run: off, jump: from-ground}
    set: {player.x: 275, player.y: 340, ground: 340}
    sliders: [medium.fps, launch, gravity]
    show: [columns]
    demo: |
      1 press space
      60 release space
    loop: tick >= 2520
    ticks: 1440
    bug:
      feature: fall
      buggy: position-first
      fixed: average
      gap: "(player->vy + {{gain / 2}})"
      symptom: slow.peak > 155 and fast.peak < 155
      cases:
        - count: 40
          ticks: 1200
          vary: {launch: [300, 750], gravity: [1000, 3000], medium.fps: [10, 144]}
          expect:
            no-jump: never fall.drift > 1.5 and fast.peak == 0
            no-gravity: never fall.drift < -1.5 and player.y < ground and player.vy == -launch
            too-high: never fall.drift < -1.5
            too-low: never fall.drift > 1.5
            sideways: always change(player.x) == 0
        - count: 30
          ticks: 1200
          set: {lag.every: 0.5}
          vary: {medium.fps: [10, 144], update.rate: [20, 240], lag.length: [0, 200]}
          choose:
            read-clock: [measured, limited, fixed-step]
            steer: arrows
            run: [per-frame, per-second, whole-pixels]
            barrels: more-and-faster
            crash: stomp-or-hurt
            coin: far-side
            new-game: after-a-pause
          random-input: [left, right, space]
          expect:
            any-jump: always fall.drift == 0 within 1.5
    question:
      until: tick == 480
      choices:
        slow: slow.peak > fast.peak
        fast: fast.peak > slow.peak
    goal:
      rule: buggy
      when:
        height: finally medium.peak == 175
        no-higher: finally player.vy > 0
        launch: finally launch == 600
        gravity: finally gravity == 1200
      ticks: 720
      solution: {set: {medium.fps: 12}}

  - id: lag
    enable: {run: per-second, jump: off, fall: off, wall: overlap}
    set: {player.direction: 1, speed: 240, lag.length: 300}
    sliders: [lag.length, speed]
    show: [lanes, leap]
    plot: dt
    loop: tick >= 2880
    ticks: 1600
    bug:
      feature: read-clock
      buggy: measured
      fixed: limited
      gap: "fmin({{game->frame_time}}, {{0.05}});"
      symptom: through >= 1 and clock.drift < 0.04
      expect:
        backwards: always dt >= 0
        too-fast: never clock.drift > 0.04
      cases:
        - count: 10
          ticks: 1440
          set: {lag.length: 0}
          vary: {speed: [10, 400], medium.fps: [30, 144]}
          expect:
            stopped: never clock.drift < -0.04 and fast.x == start(fast.x)
            too-slow: never clock.drift < -0.04
            player: always change(player.y) == 0 and change(player.x) >= 0
        - count: 20
          ticks: 760
          set: {lag.every: 0.5, player.x: 20, speed: 200}
          vary: {lag.length: [50, 300]}
          expect:
            carries-on:
              - finally slow.x >= start(slow.x) + speed * (0.9 - lag.length / 1000)
              - finally fast.x >= start(fast.x) + speed * (0.9 - lag.length / 1000)
        - count: 25
          ticks: 760
          set: {lag.every: 0.5}
          vary: {lag.length: [150, 490], player.x: [150, 318]}
          expect:
            other-freezes: always through == 0
        - count: 40
          ticks: 400
          set: {lag.every: 0.25, player.x: 318, speed: 400}
          vary: {lag.length: [60, 240], medium.fps: [30, 144]}
          expect:
            top-speed: always through == 0
        - count: 10
          ticks: 720
          set: {lag.length: 0}
          vary: {medium.fps: [10, 20]}
          expect:
            slow-computer: finally medium.x >= start(medium.x) + speed / 10
        - count: 20
          ticks: 720
          set: {lag.length: 0}
          vary: {medium.fps: [30, 144], update.rate: [20, 240]}
          choose:
            steer: arrows
            run: [per-frame, per-second, whole-pixels]
            jump: from-ground
            fall: [position-first, average]
            wall: off
            barrels: more-and-faster
            crash: stomp-or-hurt
            coin: far-side
            new-game: after-a-pause
          random-input: [left, right, space]
          expect:
            too-slow: never clock.drift < -0.06
    question:
      until: tick == 960
      choices:
        slow: through == 1 and slow.x > 340
        fast: through == 1 and fast.x > 340
        all: through == 3
    goal:
      rule: buggy
      when:
        all-three: through == 3
        short: always dt <= 0.1
      ticks: 1600
      solution: {set: {lag.length: 100, speed: 400}}

  - id: integers
    enable: {wall: off, steer: arrows}
    set: {player.x: 275, speed: 100}
    sliders: [speed, medium.fps]
    show: [lanes, pace]
    plot: run.error
    demo: |
      1 press right
      721 release right
      721 press left
      1441 release left
    loop: tick >= 3240
    ticks: 1440
    bug:
      feature: run
      buggy: whole-pixels
      fixed: per-second
      gap: "player->x = {{player->x + vx * game->dt}};"
      symptom: tick > 720 and fast.x < 200 and slow.x > fast.x + 50
      cases:
        - count: 40
          ticks: 360
          set: {player.x: 275, player.direction: 1}
          vary: {speed: [10, 400], medium.fps: [10, 144]}
          choose: {steer: off}
          expect:
            stands-still: never run.drift < -1 and fast.x == start(fast.x)
            backwards: never run.drift < -1 and fast.x < start(fast.x)
            right-too-slow: never run.drift < -1
            right-too-fast: never run.drift > 1
            height: always change(player.y) == 0 and change(player.vy) == 0
        - count: 40
          ticks: 360
          set: {player.x: 275, player.direction: -1}
          vary: {speed: [10, 400], medium.fps: [10, 144]}
          choose: {steer: off}
          expect:
            left-is-right: never run.drift > 1 and fast.x > start(fast.x)
            left-too-slow: never run.drift > 1
            left-too-fast: never run.drift < -1
        - count: 40
          ticks: 400
          set: {player.x: 275, player.direction: 0}
          vary: {speed: [10, 400], medium.fps: [10, 144]}
          choose: {steer: arrows}
          random-input: [left, right]
          expect:
            obeys: always run.error <= 1
        - count: 40
          ticks: 400
          set: {player.x: 275, lag.every: 0.25}
          vary: {speed: [10, 400], medium.fps: [10, 144], lag.length: [0, 200]}
          choose:
            read-clock: [measured, limited]
            steer: arrows
            jump: from-ground
            fall: [position-first, average]
            wall: [overlap, off]
          random-input: [left, right, space]
          expect:
            any-frame: always run.error <= 1
        - count: 40
          ticks: 400
          set: {player.x: 275}
          vary: {speed: [10, 400], medium.fps: [10, 144], update.rate: [20, 240]}
          choose:
            read-clock: fixed-step
            steer: arrows
            jump: from-ground
            fall: [position-first, average]
            barrels: more-and-faster
            crash: stomp-or-hurt
            coin: far-side
            new-game: after-a-pause
          random-input: [left, right, space]
          expect:
            clock: always saved >= -0.001 and saved <= dt + 0.001 and clock.error <= 0.06
            any-frame: always run.error <= 1

  - id: savings
    enable: {steer: off, run: off, read-clock: fixed-step}
    set: {tick.rate: 18}
    sliders: [update.rate, medium.fps]
    show: [lanes, savings]

  - id: fixed-step
    enable: {jump: from-ground, fall: position-first}
    teaches: read-clock
    set: {player.x: 275, player.y: 340, ground: 340}
    sliders: [medium.fps, update.rate]
    choose: {read-clock: [limited, fixed-step]}
    show: [columns]
    demo: |
      1 press space
      60 release space
    loop: tick >= 2520
    ticks: 720
    question:
      until: tick == 480
      choices:
        different: slow.peak != fast.peak
        exact: slow.peak == 150 and fast.peak == 150
        same: slow.peak == 155 and medium.peak == 155 and fast.peak == 155

  - id: coins
    enable:
      steer: arrows
      run: per-second
      fall: average
      crash: stomp-or-hurt
      coin: far-side
      new-game: after-a-pause
      barrels: more-and-faster
    teaches: run
    set: {lively: 1, player.x: 275, player.y: 340, ground: 340, speed: 240}
    sliders: [medium.fps, lag.length]
    demo: |
      1 press right
      109 press space
      361 release right
      649 press left
      649 release space
      1333 press space
      1585 release left
      1909 press right
      1909 release space
      2449 press space
      2701 press left
      2701 release right
      2953 release space
      2989 press space
      3241 release left
    loop: tick >= 3600
    goal:
      when:
        points: finally score >= 8
        few-frames: finally medium.fps <= 20
      ticks: 7200
      solution:
        set: {medium.fps: 20}
        input: |
          1 press right
          109 press space
          361 release right
          649 press left
          649 release space
          1333 press space
          1585 release left
          1909 press right
          1909 release space
          2449 press space
          2701 press left
          2701 release right
          2953 release space
          2989 press space
          3241 release left
          3277 press right
          3457 release space
          3709 press space
          3925 release right
          3997 press left
          3997 release space
          4429 press space
          4645 release left
          4645 press right
          4645 release space
          5293 press space
          5545 release right
          5545 release space
          6013 press left
          6337 press space
          6769 release space

  - id: play
    free-play: yes
    teaches: read-clock
    set: {lively: 1, player.x: 275, player.y: 340, ground: 340, speed: 240}
    choose:
      read-clock: [measured, limited, fixed-step]
      run: [per-frame, per-second, whole-pixels]
      fall: [position-first, average]
    shuffle: yes

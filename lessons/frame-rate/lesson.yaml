format: 1
scene: race
order: 120
chapter: games
minutes: 35
needs: [bounce, gravity]
picture: {step: speed, ticks: 1000}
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
      symptom: run.error > 50
      cases:
        count: 300
        ticks: 240
        vary: {speed: [30, 400], medium.fps: [10, 144], player.x: [150, 400], player.direction: [-1, 1]}
        expect: always run.error < 0.01
    question:
      until: tick == 720
      choices:
        less: fast.x < 180
        same: fast.x == 180
        more: fast.x == 348
    goal:
      rule: buggy
      when: tick == 720 and fast.x == 180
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
      symptom: slow.peak > 155 and fast.peak < 155
      cases:
        count: 300
        ticks: 400
        vary: {launch: [300, 600], gravity: [1200, 3000], medium.fps: [30, 144]}
        expect: finally jump.error < 1 and slow.peak > 0 and medium.peak > 0 and fast.peak > 0
    question:
      until: tick == 480
      choices:
        slow: slow.peak > fast.peak
        fast: fast.peak > slow.peak
    goal:
      rule: buggy
      when: medium.peak == 175 and player.vy > 0 and launch == 600 and gravity == 1200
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
      symptom: through >= 1
      cases:
        count: 200
        ticks: 700
        set: {lag.every: 0.6}
        vary: {speed: [150, 300], lag.length: [120, 350], player.x: [170, 300]}
        expect:
          - always through == 0
          - never tick <= 432 and clock.error > 0.02
    question:
      until: tick == 960
      choices:
        slow: through == 1 and slow.x > 340
        fast: through == 1 and fast.x > 340
        all: through == 3
    goal:
      rule: buggy
      when: [through == 3, always dt <= 0.1]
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
      symptom: fast.x < 200
      cases:
        count: 300
        ticks: 400
        vary: {speed: [20, 400], medium.fps: [20, 144]}
        random-input: [left, right]
        expect: always run.error < 1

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
    set: {player.x: 275, player.y: 340, ground: 340, speed: 240}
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
      when: score >= 8 and medium.fps <= 20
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
    set: {player.x: 275, player.y: 340, ground: 340, speed: 240}
    choose:
      read-clock: [measured, limited, fixed-step]
      run: [per-frame, per-second, whole-pixels]
      fall: [position-first, average]
    shuffle: yes

format: 1
scene: bricks
order: 130
chapter: games
minutes: 30
needs: [bounce, keys]
picture: {step: play, ticks: 85}
steps:
  - id: wall
    enable: {move: straight, walls: push-out, touch: boxes}
    set: {ball.x: 110, ball.vx: 2, ball.vy: -3, ball.radius: 10}
    sliders: [ball.radius, wall.rows]
    show: [box, trail]
    plot: brick_count
    loop: tick >= 420

  - id: bounce
    enable: {bounce: always-vy}
    set: {ball.x: 110, ball.vx: 1, ball.vy: -4, ball.radius: 10}
    sliders: [ball.vx, ball.vy]
    show: [hit, trail]
    plot: ball.vy
    loop: tick >= 1800

  - id: side
    set:
      {wall.rows: 1, wall.columns: 5, wall.left: 225, wall.top: 150, brick.height: 50,
       ball.x: 70, ball.y: 141, ball.vx: 8, ball.vy: 2, ball.radius: 10, tick.rate: 20}
    sliders: [ball.y, ball.vy]
    show: [hit, before, path, velocity]
    plot: ball.vx
    loop: tick >= 72
    bug:
      feature: bounce
      buggy: always-vy
      fixed: each-brick
      symptom: hit.wrong > 0
      cases:
        count: 400
        ticks: 120
        set: {wall.rows: 5, wall.columns: 10, wall.left: 25, wall.top: 90, wall.gaps: 70%}
        vary:
          ball.x: [40, 510]
          ball.y: [55, 375]
          ball.vx: [-7, 7]
          ball.vy: [-7, 7]
          ball.radius: [8, 12]
          brick.height: [20, 50]
        expect: always hit.wrong == 0
    question:
      until: ball.x >= 490
      choices:
        one: brick_count == 4
        some: brick_count >= 1 and brick_count <= 3
        all: brick_count == 0
    goal:
      when: hit.number == 1 and hit.tops == 1
      solution: {set: {ball.y: 100}}

  - id: double
    set: {ball.x: 275, ball.y: 290, ball.vx: 0, ball.vy: -4, ball.radius: 10, tick.rate: 20}
    sliders: [ball.x, {name: ball.radius, to: 35}]
    show: [hit, path, velocity]
    plot: hit_count
    loop: tick >= 72
    bug:
      feature: bounce
      buggy: each-brick
      fixed: once
      symptom: hit.wrong_doubles > 0
      cases:
        - count: 200
          ticks: 100
          vary:
            {ball.x: [45, 505], ball.y: [230, 300], ball.vx: [-6, 6], ball.vy: [-7, -2],
             ball.radius: [8, 16]}
          expect: [always hit.wrong_doubles == 0, always hit.wrong == 0]
        - count: 200
          ticks: 100
          set: {wall.rows: 6, wall.columns: 2, wall.left: 225}
          vary:
            {ball.x: [45, 200], ball.y: [90, 210], ball.vx: [-7, 7], ball.vy: [-2, 2],
             ball.radius: [8, 16]}
          expect: [always hit.wrong_doubles == 0, always hit.wrong == 0]
    question: {until: hit_count > 0, choices: [missed, twice, side], answer: twice}
    goal:
      rule: buggy
      when: hit.number == 1 and hit_count >= 2 and ball.vy > 0
      solution: {set: {ball.x: 300, ball.radius: 30}}

  - id: list
    teaches: touch
    set:
      {wall.rows: 1, wall.columns: 6, wall.top: 70, brick.height: 30, edge.bottom: 212,
       ball.x: 150, ball.y: 190, ball.vx: 0, ball.vy: -1.5}
    sliders: [ball.vx, wall.columns]
    show: [list]
    plot: brick_count
    loop: tick >= 420
    question: {until: hit_count > 0, choices: [hole, next, last], answer: next}

  - id: remove
    set:
      {wall.rows: 1, wall.columns: 9, wall.top: 70, brick.height: 30, edge.bottom: 212,
       wall.bombs: 100%, bomb.place: 0, ball.x: 50, ball.y: 190, ball.vx: 0, ball.vy: -1.5}
    sliders: [wall.columns]
    show: [list]
    plot: brick_count
    loop: tick >= 420
    bug:
      feature: blast
      buggy: forward
      fixed: backward
      symptom: blast.skipped > 0
      cases:
        count: 300
        ticks: 120
        set: {edge.bottom: 260, brick.height: 20, bomb.place: -1, ball.y: 230, ball.radius: 14}
        vary:
          wall.rows: [1, 6]
          wall.columns: [4, 10]
          wall.gaps: [0, 50%]
          ball.x: [45, 300]
          ball.vx: [-7, 7]
          ball.vy: [-9, -5]
        expect: [always blast.skipped == 0, always blast.strays == 0]
    question:
      until: blast.count == 1
      choices:
        one: blast.skipped == 1
        half: blast.skipped == 4
        most: blast.skipped == 7
    goal:
      rule: buggy
      when: blast.removed >= 1 and blast.skipped == 0
      solution: {set: {wall.columns: 2}}

  - id: paddle
    enable: {walls: no-floor, steer: pointer-or-arrows, paddle: aim}
    teaches: paddle
    set:
      {wall.rows: 1, wall.columns: 1, wall.left: 425, ball.y: 130, ball.vx: 0, ball.vy: 3}
    sliders: [paddle.width, speed]
    show: [path]
    demo: |
      40 press right
      43 release right
    loop: tick >= 200
    goal:
      when: brick_count == 0 and paddle.returns >= 1 and paddle.returns <= 3
      solution: {input: 20 pointer 245 370}

  - id: streak
    enable: {score: streak}
    set: {serving: 1, wall.rows: 4}
    sliders: [speed_gain, paddle.width]
    plot: streak
    demo: |
      30 press space
      36 release space
      70 press right
      80 release right
    loop: lives < 3
    goal:
      when: streak >= 6
      ticks: 900
      solution:
        input: |
          10 press space
          16 release space
          57 pointer 413 370
          157 pointer 437 370

  - id: play
    free-play: yes
    shuffle: yes
    set: {serving: 1, wall.bombs: 80%}
    sliders: [speed, paddle.width, wall.bombs, wall.gaps]
    choose: {bounce: [always-vy, each-brick, once], blast: [forward, backward]}
    demo: |
      30 press space
      36 release space
      70 press right
      80 release right
    loop: lives < 3

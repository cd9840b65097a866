format: 1
scene: bricks
order: 130
chapter: games
minutes: 30
starter: breakout
needs: [bounce, keys]
picture: {step: play, ticks: 85, frame: {x: 20, y: 80, width: 440, height: 220}}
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
      gap:
        - "ball->radius > {{brick.top}} &&"
        - "ball->radius < {{brick.bottom}};"
        - "{{ball->vx = -ball->vx}};"
      symptom: hit.normal.x == -1 and ball.vx > 0
      expect:
        no-brick:
          - never change(hit.wrong) > 0 and change(hit.number) == 0
          - never hit.shift > 0 and change(hit.number) == 0
        speed: always hit.speed_gain == 0
        small-and-fast: >-
          never change(hit.wrong) > 0 and ball.radius < 10
          and abs(hit.normal.x * ball.vx) + abs(hit.normal.y * ball.vy) > ball.radius
        symptom: never hit.normal.x == -1 and ball.vx > 0 and hit_count == 1
        right-side: never hit.normal.x == 1 and ball.vx < 0 and hit_count == 1
        top: never hit.normal.y == -1 and ball.vy > 0 and hit_count == 1
        bottom: never hit.normal.y == 1 and ball.vy < 0 and hit_count == 1
        side-changes-vy: never hit.normal.x != 0 and change(hit.wrong) > 0
        flat-changes-vx: never hit.normal.y != 0 and change(hit.wrong) > 0
        # Backing the ball out of the brick is fine.
        jumps: >-
          never hit.normal.x + hit.normal.y != 0
          and hit.shift > 2 * (abs(ball.vx) + abs(ball.vy)) + ball.radius
        spared: never hit.spared > 0
        other-bricks: never change(brick_count) < -hit_count and change(blast.count) == 0
      cases:
        # Scattered bricks, met from every side.
        - count: 200
          ticks: 120
          set: {wall.rows: 5, wall.columns: 10, wall.left: 25, wall.top: 90, wall.gaps: 70%}
          vary:
            ball.x: [40, 510]
            ball.y: [55, 375]
            ball.vx: [-10, 10]
            ball.vy: [-10, 10]
            ball.radius: [10, 16]
            brick.height: [20, 50]
        # The same, with a ball that moves further than its radius in a tick.
        - count: 100
          ticks: 120
          set: {wall.rows: 5, wall.columns: 10, wall.left: 25, wall.top: 90, wall.gaps: 70%}
          vary:
            ball.x: [40, 510]
            ball.y: [55, 375]
            ball.vx: [-12, 12]
            ball.vy: [-12, 12]
            ball.radius: [4, 8]
            brick.height: [20, 50]
        # Level, and then upright, as the sliders allow.
        - count: 20
          ticks: 60
          set: {ball.vy: 0}
          vary: {ball.y: [152, 198], ball.vx: [3, 10]}
        - count: 20
          ticks: 60
          set: {ball.vx: 0, ball.y: 260}
          vary: {ball.x: [230, 470], ball.vy: [-10, -2]}
        # Free play, with its paddle, bombs and speeds.
        - count: 30
          ticks: 400
          set:
            {serving: 1, wall.rows: 5, wall.columns: 10, wall.left: 25, wall.top: 90,
             brick.height: 20, edge.bottom: 390, wall.bombs: 80%, bomb.place: -1, paddle.width: 200}
          choose:
            {walls: no-floor, steer: pointer-or-arrows, paddle: aim, score: streak,
             blast: [forward, backward]}
          vary: {speed: [2, 8], ball.radius: [4, 16], wall.gaps: [0, 60%]}
          input: 1 press space
    question:
      until: ball.x >= 490
      choices:
        one: brick_count == 4
        some: brick_count >= 1 and brick_count <= 3
        all: brick_count == 0
    goal:
      when: {first-hit: finally hit.number == 1, off-the-top: finally hit.tops == 1}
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
      gap: ["from_side = {{true}};", "if ({{from_side}})", "else if ({{game->hit_count > 0}})"]
      symptom: hit_count == 2 and hit.normal.y == 1 and ball.vy < 0
      expect:
        no-brick:
          - never change(hit.wrong) > 0 and change(hit.number) == 0
          - never hit.shift > 0 and change(hit.number) == 0
        speed: always hit.speed_gain == 0
        small-and-fast: >-
          never change(hit.wrong) > 0 and ball.radius < 10
          and abs(hit.normal.x * ball.vx) + abs(hit.normal.y * ball.vy) > ball.radius
        left-side: never hit.normal.x == -1 and ball.vx > 0 and hit_count == 1
        right-side: never hit.normal.x == 1 and ball.vx < 0 and hit_count == 1
        top: never hit.normal.y == -1 and ball.vy > 0 and hit_count == 1
        bottom: never hit.normal.y == 1 and ball.vy < 0 and hit_count == 1
        side-changes-vy: never hit.normal.x != 0 and change(hit.wrong) > 0
        flat-changes-vx: never hit.normal.y != 0 and change(hit.wrong) > 0
        symptom: never hit_count == 2 and hit.normal.y == 1 and ball.vy < 0
        two-from-above: never hit_count == 2 and hit.normal.y == -1 and ball.vy > 0
        two-from-side: never hit_count == 2 and hit.normal.x * ball.vx < 0
        many: never hit_count > 2 and hit.normal.x * ball.vx + hit.normal.y * ball.vy < 0
        both-axes: never change(hit.wrong_doubles) > 0
        # Backing the ball out of the brick is fine.
        jumps: >-
          never hit.normal.x + hit.normal.y != 0
          and hit.shift > 2 * (abs(ball.vx) + abs(ball.vy)) + ball.radius
        spared: never hit.spared > 0
        other-bricks: never change(brick_count) < -hit_count and change(blast.count) == 0
      cases:
        # From below, from above, and from each side.
        - count: 120
          ticks: 100
          vary:
            {ball.x: [45, 505], ball.y: [230, 300], ball.vx: [-7, 7], ball.vy: [-10, -2],
             ball.radius: [10, 16]}
        - count: 80
          ticks: 60
          set: {wall.top: 200}
          vary:
            {ball.x: [45, 505], ball.y: [100, 160], ball.vx: [-7, 7], ball.vy: [2, 10],
             ball.radius: [10, 16]}
        - count: 100
          ticks: 80
          set: {wall.rows: 6, wall.columns: 2, wall.left: 225}
          vary:
            {ball.x: [45, 200], ball.y: [90, 210], ball.vx: [2, 10], ball.vy: [-3, 3],
             ball.radius: [10, 16]}
        - count: 60
          ticks: 80
          set: {wall.rows: 6, wall.columns: 2, wall.left: 225}
          vary:
            {ball.x: [350, 505], ball.y: [90, 210], ball.vx: [-10, -2], ball.vy: [-3, 3],
             ball.radius: [10, 16]}
        # A ball that moves further than its radius in a tick, among scattered bricks.
        - count: 100
          ticks: 100
          set: {wall.gaps: 50%}
          vary:
            {ball.x: [40, 510], ball.y: [200, 375], ball.vx: [-12, 12], ball.vy: [-12, -4],
             ball.radius: [4, 8]}
        # A ball so big that it touches three bricks, or four.
        - count: 40
          ticks: 40
          vary: {ball.x: [65, 485], ball.radius: [26, 35]}
        - count: 40
          ticks: 40
          set: {wall.rows: 6, wall.columns: 2, wall.left: 225, ball.x: 150, ball.vx: 4, ball.vy: 0}
          vary: {ball.y: [120, 180], ball.radius: [17, 35]}
        # Free play, with its paddle, bombs and speeds.
        - count: 30
          ticks: 400
          set:
            {serving: 1, wall.rows: 5, wall.columns: 10, wall.left: 25, wall.top: 90,
             brick.height: 20, edge.bottom: 390, wall.bombs: 80%, bomb.place: -1, paddle.width: 200}
          choose:
            {walls: no-floor, steer: pointer-or-arrows, paddle: aim, score: streak,
             blast: [forward, backward]}
          vary: {speed: [2, 8], ball.radius: [4, 16], wall.gaps: [0, 60%]}
          input: 1 press space
    question: {until: hit_count > 0, choices: [missed, twice, side], answer: twice}
    goal:
      rule: buggy
      when:
        first-hit: finally hit.number == 1
        several: finally hit_count >= 2
        comes-back: finally ball.vy > 0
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
      gap: "int i = {{game->brick_count - 1}}; {{i >= 0}}; i--"
      symptom: blast.skipped > 1 and blast.removed > 0
      expect:
        other-rows: never blast.strays > 0
        nothing: never blast.skipped > 1 and blast.removed == 0
        one-left: never blast.skipped == 1
        symptom: never blast.skipped > 1
      cases:
        # From below, from above and from the side, so that the bomb's row is anywhere in the list.
        - count: 100
          ticks: 120
          set: {edge.bottom: 260, brick.height: 20, bomb.place: -1, ball.y: 230, ball.radius: 14}
          vary:
            wall.rows: [1, 6]
            wall.columns: [2, 10]
            wall.gaps: [0, 50%]
            ball.x: [45, 300]
            ball.vx: [-7, 7]
            ball.vy: [-9, -5]
        - count: 40
          ticks: 60
          set:
            {edge.bottom: 390, wall.top: 130, brick.height: 20, wall.rows: 6, wall.columns: 10,
             bomb.place: -1, ball.y: 90, ball.vy: 5, ball.radius: 16}
          vary: {ball.x: [45, 505], ball.vx: [-7, 7]}
        - count: 40
          ticks: 20
          set:
            {edge.bottom: 260, wall.left: 125, brick.height: 20, wall.rows: 6, wall.columns: 8,
             ball.x: 80, ball.vx: 5, ball.vy: 0, ball.radius: 16}
          vary: {ball.y: [70, 190], wall.bombs: [30%, 100%]}
        # Free play, with its paddle, bombs and speeds.
        - count: 30
          ticks: 400
          set:
            {serving: 1, wall.rows: 5, wall.columns: 10, wall.left: 25, wall.top: 90,
             brick.height: 20, edge.bottom: 390, wall.bombs: 80%, bomb.place: -1, paddle.width: 200}
          choose:
            {walls: no-floor, steer: pointer-or-arrows, paddle: aim, score: streak,
             bounce: [always-vy, each-brick, once]}
          vary: {speed: [2, 8], ball.radius: [4, 16], wall.gaps: [0, 60%]}
          input: 1 press space
    question:
      until: blast.count == 1
      choices:
        one: blast.skipped == 1
        half: blast.skipped == 4
        most: blast.skipped == 7
    goal:
      rule: buggy
      when: {removes: finally blast.removed >= 1, skips-none: finally blast.skipped == 0}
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
      when:
        broken: finally brick_count == 0
        few-hits: finally paddle.returns >= 1 and paddle.returns <= 3
      solution: {input: 20 pointer 245 370}

  - id: streak
    enable: {score: streak}
    set: {lively: 1, serving: 1, wall.rows: 4}
    sliders: [speed_gain, paddle.width]
    plot: streak
    demo: |
      30 press space
      36 release space
      70 press right
      80 release right
    loop: lives < 3
    goal:
      when: {six: streak >= 6}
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
    set: {lively: 1, serving: 1, wall.bombs: 80%}
    sliders: [speed, paddle.width, wall.bombs, wall.gaps]
    choose: {bounce: [always-vy, each-brick, once], blast: [forward, backward]}
    demo: |
      30 press space
      36 release space
      70 press right
      80 release right
    loop: lives < 3

format: 1
scene: court
order: 40
chapter: pong
minutes: 30
needs: [paddle]
picture: {step: legs, ticks: 1}
set: {wall.left: -10000, ball.angle: 270°}
steps:
  - id: jumps
    enable:
      steer: keys
      paddle: limited
      move: straight
      direction: from-angle
      walls: wrapped
      hit: approaching
      score: off-screen
      serve: sideways
      touch: overlap
    set: {ball.speed: 18, tick.rate: 6}
    sliders: [{name: ball.speed, from: 10, to: 30, by: 1}]
    show: [boxes, leap, trail]
    smooth: no
    loop: tick >= 28
    goal:
      when: ball.tunnels >= 1 and serve.count == 0
      ticks: 28
      solution: {set: {ball.speed: 30}}

  - id: paddle
    enable: {move: legs}
    set: {ball.speed: 30, tick.rate: 5}
    sliders: [{name: ball.speed, from: 10, to: 100, by: 1}, {name: tick.rate, to: 30}]
    show: [boxes, leap, shots, trail]
    smooth: no
    loop: tick >= 18
    bug:
      feature: touch
      buggy: overlap
      fixed: path
      symptom: ball.tunnels >= 1
      cases:
        - count: 150
          ticks: 12
          vary: {ball.x: [60, 200], ball.y: [172, 228], ball.speed: [21, 1000]}
          expect: [left.hits >= 1, always hit.depth <= 20, always right.score == 0]
        - count: 400
          ticks: 8
          vary:
            ball.x: [35, 120]
            ball.y: [110, 290]
            ball.angle: [215°, 325°]
            ball.speed: [5, 300]
          expect: [always ball.tunnels == 0, always hit.phantoms == 0, always hit.depth <= 20]
    question:
      choices: [ten, twenty, thirty]
      answer: twenty
    goal:
      rule: buggy
      when: ball.speed > 60 and left.hits >= 1 and serve.count == 0
      ticks: 18
      solution: {set: {ball.speed: 85}}

  - id: legs
    teaches: move
    set: {ball.x: 400, ball.y: 235, ball.angle: 225°, ball.speed: 400, tick.rate: 1, left.y: 170}
    sliders: [{name: ball.speed, from: 50, to: 1000, by: 10}, {name: tick.rate, to: 30}]
    show: [legs, boxes]
    smooth: no
    loop: tick >= 6
    question: {until: tick == 1, mark-within: 50}

  - id: cap
    enable: {touch: overlap, cap: speed}
    set: {ball.speed: 60, tick.rate: 8}
    sliders: [cap]
    show: [boxes, leap, shots, trail]
    smooth: no
    loop: tick >= 24
    goal:
      when: cap >= 20 and shots.through == 0
      solution: {set: {cap: 20}}

  - id: thick
    enable: {cap: "off"}
    teaches: touch
    set: {ball.speed: 45, tick.rate: 6}
    sliders: [left.width]
    show: [boxes, leap, shots, trail]
    smooth: no
    loop: tick >= 16
    goal:
      when: left.width <= 35 and shots.through == 0
      solution: {set: {left.width: 35}}

  - id: substeps
    enable: {move: substeps}
    set: {ball.speed: 90, tick.rate: 2}
    sliders: [substeps]
    show: [boxes, legs, shots]
    smooth: no
    loop: tick >= 6
    question:
      choices: [four, five, nine]
      answer: five

  - id: play
    enable: {move: legs, touch: path}
    free-play: yes
    set: {serve.first: 1, ball.speed: 24, left.height: 140, left.top_speed: 30, ease: 30%}
    sliders:
      - {name: ball.speed, from: 10, to: 1000, by: 2}
      - {name: left.height, to: 380}
      - {name: tick.rate, to: 30}
    choose: {touch: [path, overlap], move: [legs, straight, substeps]}
    show: [rally, score, leap, trail]
    shuffle: yes

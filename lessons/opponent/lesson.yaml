format: 1
scene: court
order: 70
chapter: rivals
minutes: 45
starter: pong
needs: [deflection]
hue: 265
picture: {step: predict, ticks: 10, frame: {x: 0, y: 15, width: 550, height: 275}}
set: {wall.left: -10000, wall.right: 10000, ball.speed: 10, ball.angle: 50°, margin: 30°}
steps:
  - id: predict
    enable:
      steer: keys
      paddle: limited
      move: legs
      direction: from-angle
      heading: below-pi
      walls: wrapped
      touch: path
      hit: approaching
      deflect: even
      score: off-screen
      serve: reset
      predict: unfold
    set: {ball.x: 120, ball.y: 150, ball.angle: 45°}
    sliders: [{name: ball.angle, from: 20°, to: 160°}]
    show: [prediction, velocity, trail]
    loop: ball.x > 550
    goal:
      when:
        twice: finally ball.bounces == 2
        lands: finally right.hits == 1
        first: finally serve.count == 0
      ticks: 150
      solution: {set: {ball.angle: 31°}}

  - id: perfect
    enable: {autopilot: stand-in, opponent: perfect}
    sliders: [{name: ball.speed, from: 4, to: 30}]
    show: [score, intent, prediction, misses]
    demo: 1 set autopilot.on 1

  - id: blunder
    enable: {opponent: blunder}
    sliders: [blunder.chance]
    show: [score, intent, prediction, misses]
    luck: 6
    demo: 1 set autopilot.on 1

  - id: slow
    enable: {opponent: slow}
    sliders: [slow.speed, {name: ball.speed, from: 4, to: 30}]
    show: [score, intent, prediction, misses]
    demo: 1 set autopilot.on 1
    question:
      choices: [same, more, all]
      answer: more

  - id: chase
    enable: {opponent: chase}
    sliders: [{name: ball.speed, from: 4, to: 30}, ease]
    show: [score, intent, misses, trail]
    plot: [ball.y, right.y]
    demo: 1 set autopilot.on 1
    question:
      choices: [level, steep, none]
      answer: steep

  - id: late
    enable: {opponent: late}
    sliders: [late.distance]
    show: [score, intent, misses, trail]
    demo: 1 set autopilot.on 1
    goal:
      when:
        share: missed >= 4% and missed <= 6%
      solution: {set: {late.distance: 210}}

  - id: human
    enable: {opponent: human}
    sliders: [human.distance, human.chance]
    show: [score, intent, misses, trail]
    demo: 1 set autopilot.on 1

  - id: tuned
    enable: {opponent: tuned}
    set: {ball.speed: 12}
    sliders: [tuned.skill, {name: ball.speed, from: 4, to: 30}]
    show: [score, intent, misses, trail]
    demo: 1 set autopilot.on 1

  - id: tournament
    set: {ball.speed: 12}
    sliders: [{name: ball.speed, from: 4, to: 30}, slow.speed, late.distance, human.distance, tuned.skill]
    show: [tournament]
    demo: 1 set autopilot.on 1
    goal:
      when:
        speed-12: finally ball.speed == 12
        share: finally missed.tuned >= 15% and missed.tuned <= 25%
      solution: {set: {tuned.skill: 30}}

  - id: guess
    guess: {opponent: [perfect, blunder, slow, chase, late, tuned]}
    show: [score]
    shuffle: yes
    demo: 1 set autopilot.on 1

  - id: play
    set: {lively: 1}
    enable: {opponent: human}
    free-play: yes
    sliders: [{name: ball.speed, from: 4, to: 30}]
    choose: {opponent: [human, perfect, blunder, slow, chase, late, tuned]}
    show: [score, rally, trail]
    shuffle: yes
    demo: 1 set autopilot.on 1

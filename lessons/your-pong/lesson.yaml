format: 1
project: yes
order: 5
chapter: project
minutes: 90
needs: [first-lines, many-things]
picture: {step: share, ticks: 22, frame: {x: 0, y: 10, width: 640, height: 320}}
# Every name in a condition is from notes.c, which only looks at the picture. Its `tester` plays:
# 1 rallies, 2 dodges the ball, 3 sweeps up and down, and 4 attacks with the paddle's ends.
steps:
  - id: ball
    exercise:
      cases:
        - set: {tester: 2}
          count: 1
          ticks: 30
          expect:
            giant: never seen.ball == 0 and seen.giant == 1
            no-ball: finally seen.ball == 1
            outside: always wrong.outside == 0

  - id: move
    show: [arrow]
    loop: away > 20
    exercise:
      cases:
        - set: {tester: 2}
          count: 2
          ticks: 150
          expect:
            no-ball: finally seen.ball == 1
            outside: always wrong.outside == 0
            still: finally seen.across > 20
            level: never seen.across > 30 and seen.upright == 0
            fast: always wrong.too_fast == 0

  - id: walls
    show: [ball-edges]
    loop: away > 40
    question: {choices: [centre, edge], answer: edge}
    exercise:
      cases:
        - set: {tester: 1}
          count: 2
          ticks: 1500
          expect:
            no-ball: finally seen.ball == 1
            still: finally seen.across > 20
            level: never seen.across > 30 and seen.upright == 0
            ceiling: always wrong.ceiling == 0
            floor: always wrong.floor == 0
            sinks: always wrong.sinks == 0
            stuck: always wrong.stuck == 0
            swerves: always wrong.swerves == 0

  - id: serve
    show: [arrow]
    exercise:
      cases:
        - set: {tester: 2}
          count: 3
          ticks: 2500
          expect:
            no-ball: finally seen.ball == 1
            still: finally seen.across > 20
            lost: always wrong.lost == 0
            early: always wrong.early == 0
            off-centre: always wrong.off_centre == 0
            stuck: always wrong.stuck == 0
            walls: always wrong.walls == 0
            one-way: finally seen.leftwards > 0
            no-serve: finally seen.serves >= 2

  - id: paddle
    show: [paddle-ends]
    exercise:
      cases:
        - set: {tester: 3}
          count: 1
          ticks: 2000
          expect:
            no-paddle:
              - never seen.across > 30 and seen.paddle[0] == 0
              - finally seen.paddle[0] == 1
            hidden: always wrong.hidden == 0
            drifts: always wrong.drifts == 0
            backwards: always wrong.backwards == 0
            serve:
              - always wrong.serve == 0
              - finally seen.across > 20
            steps: never sweep >= 6 and seen.ups + seen.downs > 0 and seen.ups <= 2 and seen.downs <= 2
            up: finally seen.ups > 2
            down: finally seen.downs > 2

  - id: limits
    show: [paddle-ends]
    question: {choices: [all, half, none], answer: none}
    exercise:
      cases:
        - set: {tester: 3}
          count: 1
          ticks: 2000
          expect:
            no-paddle:
              - never seen.across > 30 and seen.paddle[0] == 0
              - finally seen.paddle[0] == 1
            leaves: always wrong.leaves == 0
            blocked: always wrong.blocked == 0
            short: always wrong.falls_short == 0
            serve:
              - always wrong.serve == 0
              - finally seen.across > 20
            paddle: finally seen.ups > 2 and seen.downs > 2

  - id: hit
    show: [arrow]
    question: {choices: [leaves, rattles], answer: rattles}
    exercise:
      cases:
        - set: {tester: 1}
          count: 3
          ticks: 4000
          expect:
            no-paddle:
              - never seen.across > 30 and seen.paddle[0] == 0
              - finally seen.paddle[0] == 1
            rattles:
              - always wrong.rattles[0] == 0
              - always wrong.rattles[1] == 0
            through: always wrong.through[0] == 0
            ghost: always wrong.ghost[0] == 0
            tunnels: always wrong.tunnels == 0
            stuck: always wrong.stuck == 0
            walls: always wrong.walls == 0
            serve:
              - always wrong.serve == 0
              - finally seen.across > 20
            no-hit: finally seen.hits[0] > 0

  - id: aim
    show: [fan]
    exercise:
      cases:
        - set: {tester: 1}
          count: 3
          ticks: 5000
          expect:
            no-paddle:
              - never seen.across > 30 and seen.paddle[0] == 0
              - finally seen.paddle[0] == 1
            steep: always wrong.steep == 0
            whole: always wrong.level == 0
            high: always wrong.high == 0
            low: always wrong.low == 0
            mirror: always wrong.mirror == 0
            rattles:
              - always wrong.rattles[0] == 0
              - always wrong.rattles[1] == 0
            hit: always wrong.hit == 0
            stuck: always wrong.stuck == 0
            walls: always wrong.walls == 0
            serve:
              - always wrong.serve == 0
              - finally seen.across > 20
            no-hit: finally seen.hits[0] > 0

  - id: rival
    exercise:
      cases:
        - set: {tester: 1}
          count: 3
          ticks: 3000
          expect:
            no-rival: never seen.across > 30 and seen.paddle[1] == 0
            lazy: always wrong.lazy == 0
            rattles:
              - always wrong.rattles[0] == 0
              - always wrong.rattles[1] == 0
            rival-through: always wrong.through[1] == 0
            rival-ghost: always wrong.ghost[1] == 0
            tunnels: always wrong.tunnels == 0
            hit: always wrong.hit == 0
            stuck: always wrong.stuck == 0
            walls: always wrong.walls == 0
            serve:
              - always wrong.serve == 0
              - finally seen.across > 20
            no-return: never seen.points[0] >= 8 and seen.hits[1] == 0

  - id: fair
    exercise:
      expect:
        no-rival: never seen.across > 30 and seen.paddle[1] == 0
        lazy: always wrong.lazy == 0
        leaps: always wrong.leaps == 0
        rattles:
          - always wrong.rattles[0] == 0
          - always wrong.rattles[1] == 0
        rival-through: always wrong.through[1] == 0
        rival-ghost: always wrong.ghost[1] == 0
        stuck: always wrong.stuck == 0
        walls: always wrong.walls == 0
        serve:
          - always wrong.serve == 0
          - finally seen.across > 20
      cases:
        - set: {tester: 1}
          count: 1
          ticks: 4000
          expect:
            no-return: never seen.points[0] >= 8 and seen.hits[1] == 0
        - set: {tester: 4}
          count: 1
          ticks: 7200
          expect:
            unbeaten: finally seen.points[0] >= 1

  - id: score
    exercise:
      expect:
        no-score: never seen.across > 30 and seen.numbers < 2
        many: always wrong.many == 0
        free: always wrong.free == 0
        no-point: always wrong.no_point == 0
        shared: always wrong.shared == 0
        swapped: always wrong.swapped == 0
        serve:
          - always wrong.serve == 0
          - finally seen.across > 20
      cases:
        - {set: {tester: 2}, count: 1, ticks: 1500}
        - {set: {tester: 1}, count: 1, ticks: 4000}
        - {set: {tester: 4}, count: 1, ticks: 5000}

  - id: win
    exercise:
      expect:
        too-soon: finally seen.across > 20
        score:
          - never seen.across > 30 and seen.numbers < 2
          - always wrong.no_point == 0
        plays-on: always wrong.plays_on == 0
        endless: always wrong.endless[0] == 0
        my-endless: always wrong.endless[1] == 0
        silent: always wrong.stalls == 0
      cases:
        - {set: {tester: 2}, count: 1, ticks: 8000}
        - {set: {tester: 4}, count: 1, ticks: 20000}

  - id: sound
    exercise:
      expect:
        drone: always wrong.drone == 0
        mute-hit: always wrong.mute_hit == 0
        mute-point: always wrong.mute_point == 0
        serve:
          - always wrong.serve == 0
          - finally seen.across > 20
      cases:
        - {set: {tester: 2}, count: 1, ticks: 3000}
        - set: {tester: 1}
          count: 1
          ticks: 3000
          expect:
            no-hit: finally seen.hits[0] > 0

  - id: twist

  - id: share
    free-play: yes

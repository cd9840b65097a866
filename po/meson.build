# Spanish is kept as one catalogue per part of the program, joined here and built into it.
spanish_parts = files(
  'es/app.po',
  'es/bricks.po',
  'es/cli.po',
  'es/course.po',
  'es/court.po',
  'es/draw.po',
  'es/drop.po',
  'es/edited.po',
  'es/editing.po',
  'es/engine.po',
  'es/exercises.po',
  'es/follow.po',
  'es/games.po',
  'es/game.po',
  'es/glossary.po',
  'es/grid.po',
  'es/language.po',
  'es/lesson.po',
  'es/platformer.po',
  'es/print.po',
  'es/race.po',
  'es/snake.po',
  'es/sound.po',
  'es/stepping.po',
  'es/store.po',
  'es/translation.po',
  'es/tutor.po',
  'es/ui.po',
  'es/vocabulary.po',
  'es/walker.po',
)
spanish_po = custom_target(
  input: spanish_parts,
  output: 'es.po',
  command: [find_program('msgcat'), '--use-first', '-o', '@OUTPUT@', '@INPUT@'],
)
spanish_mo = custom_target(
  input: spanish_po,
  output: 'es.mo',
  command: [find_program('msgfmt'), '--check-format', '--no-hash', '-o', '@OUTPUT@', '@INPUT@'],
)
spanish_bytes = custom_target(
  input: spanish_mo,
  output: 'es.mo.inc',
  command: [embed, '@INPUT@', '@OUTPUT@'],
)

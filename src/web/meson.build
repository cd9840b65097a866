# The page's modules, joined into one script, and the C that is translated for it are all built in.
runtime_files = files(
  'runtime/from-c.d.ts',
  'runtime/game/frame.js',
  'runtime/game/host.js',
  'runtime/game/input.js',
  'runtime/game/pictures.js',
  'runtime/game/playing.js',
  'runtime/game/shapes.js',
  'runtime/game/ticking.js',
  'runtime/language/arithmetic.js',
  'runtime/language/bytes.js',
  'runtime/language/calls.js',
  'runtime/language/decimals.js',
  'runtime/language/faults.js',
  'runtime/language/flow.js',
  'runtime/language/format.js',
  'runtime/language/library.js',
  'runtime/language/machine.js',
  'runtime/language/maths.js',
  'runtime/language/memory.js',
  'runtime/language/places.js',
  'runtime/language/pointers.js',
  'runtime/language/rows.js',
  'runtime/language/run.js',
  'runtime/language/slots.js',
  'runtime/language/tables.js',
  'runtime/page/bitmaps.js',
  'runtime/page/buttons.js',
  'runtime/page/chooser.js',
  'runtime/page/clock.js',
  'runtime/page/controls.js',
  'runtime/page/elements.js',
  'runtime/page/held-games.js',
  'runtime/page/main.js',
  'runtime/page/paint.js',
  'runtime/page/player.js',
  'runtime/page/speaker.js',
  'runtime/page/toolbar.js',
)
runtime = custom_target(
  input: runtime_files,
  output: ['runtime.js', 'constants.inc'],
  command: [python, files('../build-aux/join-script.py'), '@OUTPUT@', '@INPUT@'],
)

web_texts = [runtime[1]]
foreach text : [
  runtime[0],
  maths_tables,
  'loader/loader.js',
  'page.css',
  'page.html',
  '../engine/prelude.h',
  '../engine/random.c',
  '../maths/maths.h',
  '../maths/pair.h',
  '../maths/powers.c',
  '../maths/sines.c',
  '../maths/triangles.c',
  '../sound/synth.c',
]
  web_texts += custom_target(
    input: text,
    output: '@PLAINNAME@.inc',
    command: [embed, '@INPUT@', '@OUTPUT@'],
  )
endforeach

web_needs = [game, gio]
web = declare_dependency(
  dependencies: web_needs,
  link_with: static_library(
    'web',
    'common-c.c',
    'json.c',
    'page.c',
    'program-data.c',
    'reading.c',
    'script.c',
    'sites.c',
    'translating/expressions.c',
    'translating/translate.c',
    'translating/translator.c',
    web_texts,
    dependencies: web_needs,
  ),
)

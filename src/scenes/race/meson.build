model_sources += files(
  'aids.c',
  'computer.c',
  'features.c',
  'measures.c',
  'quantities.c',
  'scene.c',
  'terms.c',
)
view_sources += files(
  'view/columns.c',
  'view/game.c',
  'view/lanes.c',
  'view/strip.c',
  'view/view.c',
)

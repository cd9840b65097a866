model_sources += files(
  'aids.c',
  'features.c',
  'levels.c',
  'measures.c',
  'quantities.c',
  'scene.c',
  'terms.c',
)
view_sources += files(
  'view/mine.c',
  'view/panel.c',
  'view/view.c',
)

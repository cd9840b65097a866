model_sources += files(
  'aids.c',
  'features.c',
  'hunt.c',
  'keyboard.c',
  'measures.c',
  'quantities.c',
  'scene.c',
  'terms.c',
)
view_sources += files(
  'view/panel.c',
  'view/view.c',
)

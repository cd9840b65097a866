model_sources += files(
  'aids.c',
  'features.c',
  'layout.c',
  'measures.c',
  'quantities.c',
  'scene.c',
  'study-apples.c',
  'terms.c',
)
view_sources += files(
  'view/notes.c',
  'view/view.c',
)

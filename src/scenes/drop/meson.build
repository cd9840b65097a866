model_sources += files(
  'aids.c',
  'features.c',
  'measures.c',
  'quantities.c',
  'scene.c',
  'terms.c',
)
view_sources += files(
  'view/hoops.c',
  'view/notes.c',
  'view/view.c',
)

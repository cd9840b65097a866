model_sources += files(
  'aids.c',
  'features.c',
  'measures.c',
  'quantities.c',
  'scene.c',
  'terms.c',
  'wall.c',
)
view_sources += files(
  'view/hit.c',
  'view/list.c',
  'view/view.c',
)

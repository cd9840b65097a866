model_sources += files(
  'aids.c',
  'features.c',
  'measures-jumps.c',
  'measures-moves.c',
  'quantities.c',
  'rooms.c',
  'round.c',
  'scene.c',
  'terms.c',
)
view_sources += files(
  'view/arcs.c',
  'view/contact.c',
  'view/map.c',
  'view/race.c',
  'view/timing.c',
  'view/view.c',
)

engine_needs = [i18n, maths]
engine = declare_dependency(
  dependencies: engine_needs,
  link_with: static_library(
    'engine',
    'body.c',
    'error.c',
    'event-text.c',
    'event.c',
    'kept.c',
    'machine.c',
    'names.c',
    'number.c',
    'opening.c',
    'piece.c',
    'quantity.c',
    'random.c',
    'run.c',
    'scene.c',
    'state.c',
    'text.c',
    dependencies: engine_needs,
  ),
)

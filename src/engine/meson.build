engine_needs = [i18n, libm]
engine = declare_dependency(
  dependencies: engine_needs,
  link_with: static_library(
    'engine',
    'body.c',
    'error.c',
    'event.c',
    'event-text.c',
    'machine.c',
    'names.c',
    'number.c',
    'quantity.c',
    'random.c',
    'run.c',
    'scene.c',
    'state.c',
    'text.c',
    dependencies: engine_needs,
  ),
)

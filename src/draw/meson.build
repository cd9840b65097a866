draw_needs = [engine, pangocairo]
draw = declare_dependency(
  dependencies: draw_needs,
  link_with: static_library(
    'draw',
    'canvas.c',
    'marks.c',
    'palette.c',
    'plot.c',
    'shape.c',
    'stage.c',
    'tint.c',
    'typesetter.c',
    dependencies: draw_needs,
  ),
)

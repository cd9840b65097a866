draw_needs = [engine, pangocairo]
draw = declare_dependency(
  dependencies: draw_needs,
  link_with: static_library(
    'draw',
    run_command(list_files, meson.current_source_dir(), '*.c', check: true).stdout().split(),
    dependencies: draw_needs,
  ),
)

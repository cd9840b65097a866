engine_needs = [i18n, maths]
engine = declare_dependency(
  dependencies: engine_needs,
  link_with: static_library(
    'engine',
    run_command(list_files, meson.current_source_dir(), '*.c', check: true).stdout().split(),
    dependencies: engine_needs,
  ),
)

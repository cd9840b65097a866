store_needs = [lesson, gio]
store = declare_dependency(
  dependencies: store_needs,
  link_with: static_library(
    'store',
    run_command(list_files, meson.current_source_dir(), '**/*.c', check: true).stdout().split(),
    dependencies: store_needs,
  ),
)

print_needs = [tutor]
print = declare_dependency(
  dependencies: print_needs,
  link_with: static_library(
    'print',
    run_command(list_files, meson.current_source_dir(), '*.c', check: true).stdout().split(),
    dependencies: print_needs,
  ),
)

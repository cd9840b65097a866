lesson_needs = [models, sandbox, yaml, cmark]
lesson = declare_dependency(
  dependencies: lesson_needs,
  link_with: static_library(
    'lesson',
    run_command(list_files, meson.current_source_dir(), '*.c', check: true).stdout().split(),
    dependencies: lesson_needs,
  ),
)

tutor_needs = [store, views, stemmer]
tutor = declare_dependency(
  dependencies: tutor_needs,
  link_with: static_library(
    'tutor',
    run_command(list_files, meson.current_source_dir(), '**/*.c', check: true).stdout().split(),
    dependencies: tutor_needs,
  ),
)

# The files that `rebote new` writes are built into the program.
starter = gnome.compile_resources('starter', 'starter.gresource.xml', c_name: 'starter')

cli_needs = [tutor, print]
cli = declare_dependency(
  dependencies: cli_needs,
  link_with: static_library(
    'cli',
    run_command(list_files, meson.current_source_dir(), '*.c', check: true).stdout().split(),
    starter,
    dependencies: cli_needs,
  ),
)

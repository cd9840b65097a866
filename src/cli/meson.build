# The files that `rebote new` writes are built into the program.
starter = []
foreach name : ['lesson-en.yaml', 'lesson-es.yaml', 'en.md', 'es.md']
  starter += custom_target(
    input: 'starter' / name,
    output: name + '.inc',
    command: [embed, '@INPUT@', '@OUTPUT@'],
  )
endforeach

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

maths_tables = custom_target(
  output: 'tables.h',
  command: [python, files('../build-aux/maths-tables.py'), '@OUTPUT@'],
)

maths = declare_dependency(
  dependencies: libm,
  include_directories: src,
  link_with: static_library(
    'maths',
    run_command(list_files, meson.current_source_dir(), '*.c', check: true).stdout().split(),
    maths_tables,
    # Nobody reads errno, and without it sqrt() is one instruction.
    c_args: '-fno-math-errno',
    include_directories: src,
  ),
)

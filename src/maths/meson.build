maths_tables = custom_target(
  output: 'tables.h',
  command: [python, files('../build-aux/maths-tables.py'), '@OUTPUT@'],
)

maths = declare_dependency(
  dependencies: libm,
  include_directories: src,
  link_with: static_library(
    'maths',
    'powers.c',
    'sines.c',
    'triangles.c',
    maths_tables,
    # Nobody reads errno, and without it sqrt() is one instruction.
    c_args: '-fno-math-errno',
    include_directories: src,
  ),
)

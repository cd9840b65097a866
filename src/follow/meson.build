follow = declare_dependency(
  dependencies: edited,
  link_with: static_library(
    'follow',
    'record.c',
    'tick.c',
    dependencies: edited,
  ),
)

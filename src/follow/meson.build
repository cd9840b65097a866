follow_needs = [edited, gio]
follow = declare_dependency(
  dependencies: follow_needs,
  link_with: static_library(
    'follow',
    'line-runs.c',
    'parting.c',
    'record.c',
    'sweep.c',
    'tick.c',
    'tripwire.c',
    'why.c',
    'words.c',
    dependencies: follow_needs,
  ),
)

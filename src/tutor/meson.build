tutor_needs = [lesson, views, gio]
tutor = declare_dependency(
  dependencies: tutor_needs,
  link_with: static_library(
    'tutor',
    'address.c',
    'export.c',
    'ledger.c',
    'progress.c',
    'replay.c',
    'track.c',
    dependencies: tutor_needs,
  ),
)

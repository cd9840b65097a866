tutor_needs = [lesson, views, gio]
tutor = declare_dependency(
  dependencies: tutor_needs,
  link_with: static_library(
    'tutor',
    'export.c',
    'track.c',
    dependencies: tutor_needs,
  ),
)

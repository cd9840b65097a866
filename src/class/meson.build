class_needs = [print, web]
class = declare_dependency(
  dependencies: class_needs,
  link_with: static_library(
    'class',
    'class.c',
    'handed-in.c',
    'marker.c',
    'namesakes.c',
    'pupil.c',
    'reports.c',
    'sheets.c',
    'standing.c',
    'table.c',
    dependencies: class_needs,
  ),
)

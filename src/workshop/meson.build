starter_files = gnome.compile_resources(
  'starter-files',
  'starters.gresource.xml',
  source_dir: '../../data',
  c_name: 'starter_files',
)

workshop_needs = [play, store, game, web]
workshop = declare_dependency(
  dependencies: workshop_needs,
  link_with: static_library(
    'workshop',
    'constants.c',
    'keeping.c',
    'lesson-starters.c',
    'portrait.c',
    'running.c',
    'starters.c',
    'variables.c',
    'workshop.c',
    starter_files,
    dependencies: workshop_needs,
  ),
)

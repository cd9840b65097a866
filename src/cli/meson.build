# The files that `rebote new` writes are built into the program.
starter = gnome.compile_resources('starter', 'starter.gresource.xml', c_name: 'starter')

cli_needs = [tutor, workshop, print, class, game, web]
cli = declare_dependency(
  dependencies: cli_needs,
  link_with: static_library(
    'cli',
    'check-fix.c',
    'class.c',
    'cli.c',
    'documents.c',
    'explain.c',
    'export.c',
    'library-page.c',
    'named-games.c',
    'new.c',
    'options.c',
    'request.c',
    'run-game.c',
    'run-step.c',
    'survey.c',
    'tables.c',
    'terminal.c',
    starter,
    dependencies: cli_needs,
  ),
)

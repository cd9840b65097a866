cli_needs = [tutor]
cli = declare_dependency(
  dependencies: cli_needs,
  link_with: static_library(
    'cli',
    'cli.c',
    'options.c',
    'run-step.c',
    'survey.c',
    dependencies: cli_needs,
  ),
)

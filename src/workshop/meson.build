workshop_needs = [play, store, game]
workshop = declare_dependency(
  dependencies: workshop_needs,
  link_with: static_library(
    'workshop',
    'constants.c',
    dependencies: workshop_needs,
  ),
)

game_view_needs = [game, draw]
game_view = declare_dependency(
  dependencies: game_view_needs,
  link_with: static_library(
    'game-view',
    'captions.c',
    'dabs.c',
    'frame-painting.c',
    'outlines.c',
    'sprites.c',
    'view.c',
    dependencies: game_view_needs,
  ),
)

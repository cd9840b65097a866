game_needs = [engine, language]
game = declare_dependency(
  dependencies: game_needs,
  link_with: static_library('game', 'game.c', dependencies: game_needs),
)

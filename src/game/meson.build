game_needs = [engine, language, follow]
game = declare_dependency(
  dependencies: game_needs,
  link_with: static_library('game', 'game.c', 'translation.c', 'why.c', 'wording.c', dependencies: game_needs),
)

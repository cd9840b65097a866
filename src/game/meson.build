game_preludes = []
foreach name : ['prelude', 'notes-prelude']
  game_preludes += custom_target(
    input: name + '.h',
    output: name + '.inc',
    command: [embed, '@INPUT@', '@OUTPUT@'],
  )
endforeach

game_needs = [engine, language]
game = declare_dependency(
  dependencies: game_needs,
  link_with: static_library(
    'game',
    'alone.c',
    'bridge.c',
    'comparing.c',
    'dialect.c',
    'drawing.c',
    'frame.c',
    'game.c',
    'library.c',
    'notes.c',
    'parts.c',
    'pictures.c',
    'quantities.c',
    'ranges.c',
    'scene.c',
    'seeing.c',
    'shapes.c',
    'ticking.c',
    'translation.c',
    'twin.c',
    'vocabulary.c',
    'wording.c',
    game_preludes,
    dependencies: game_needs,
  ),
)

subdir('view')

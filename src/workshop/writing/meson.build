writing_needs = [play, game]
writing = declare_dependency(
  dependencies: writing_needs,
  link_with: static_library(
    'writing',
    'edits.c',
    'example.c',
    'free-row.c',
    'graft.c',
    'letter-grid.c',
    'lexemes.c',
    'literals.c',
    'mechanic-parts.c',
    'mechanics.c',
    'outline.c',
    'reference-rows.c',
    'reference.c',
    'snippet.c',
    'suggestions.c',
    'tidy.c',
    dependencies: writing_needs,
  ),
)

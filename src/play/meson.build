play_needs = [views, edited, gio]
play = declare_dependency(
  dependencies: play_needs,
  link_with: static_library(
    'play',
    'clock.c',
    'difference.c',
    'history.c',
    'job.c',
    'play.c',
    'present.c',
    'runs.c',
    'sliders.c',
    'steering.c',
    'studies.c',
    'suspense.c',
    'track.c',
    'words/diff.c',
    'words/glossary.c',
    'words/name-chain.c',
    'words/tick-words.c',
    dependencies: play_needs,
  ),
)

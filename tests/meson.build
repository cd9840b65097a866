# Each is a program of tests: `./dev test engine-run` runs engine/test-run.c.
test_sources = [
  'class/test-class.c',
  'cli/test-commands.c',
  'cli/test-explain.c',
  'cli/test-game-files.c',
  'cli/test-new.c',
  'cli/test-pages.c',
  'draw/test-stage.c',
  'edited/test-abilities.c',
  'edited/test-company.c',
  'edited/test-fixes.c',
  'edited/test-guards.c',
  'edited/test-mistakes.c',
  'edited/test-mutants.c',
  'edited/test-own-rules.c',
  'edited/test-twins.c',
  'engine/test-event-text.c',
  'engine/test-number.c',
  'engine/test-run.c',
  'follow/test-lines.c',
  'follow/test-record.c',
  'follow/test-why.c',
  'fuzz/test-mutations.c',
  'fuzz/test-wild-states.c',
  'game/test-translation.c',
  'game/test-library.c',
  'game/test-scene.c',
  'game/test-trail.c',
  'game/test-view.c',
  'language/test-hosting.c',
  'language/test-oracle.c',
  'language/test-remarks.c',
  'lesson/test-archive.c',
  'lesson/test-as-saved.c',
  'lesson/test-c-pieces.c',
  'lesson/test-condition.c',
  'lesson/test-course.c',
  'lesson/test-exercises.c',
  'lesson/test-file-names.c',
  'lesson/test-languages.c',
  'lesson/test-games.c',
  'lesson/test-library.c',
  'lesson/test-long-text.c',
  'lesson/test-mutants.c',
  'lesson/test-problems.c',
  'lesson/test-strangers.c',
  'lesson/test-trial.c',
  'maths/test-functions.c',
  'play/test-commands.c',
  'play/test-following.c',
  'play/test-observers.c',
  'print/test-forms.c',
  'print/test-guide.c',
  'print/test-pages.c',
  'print/test-secrets.c',
  'scenes/bricks/test-bricks.c',
  'scenes/court/test-angles.c',
  'scenes/court/test-bounce.c',
  'scenes/court/test-deflection.c',
  'scenes/court/test-match.c',
  'scenes/court/test-opponent.c',
  'scenes/court/test-paddle.c',
  'scenes/court/test-properties.c',
  'scenes/court/test-spin.c',
  'scenes/court/test-tunnelling.c',
  'scenes/court/test-velocity.c',
  'scenes/drop/test-gravity.c',
  'scenes/grid/test-grid.c',
  'scenes/platformer/test-jumps.c',
  'scenes/platformer/test-level.c',
  'scenes/race/test-frame-rate.c',
  'scenes/snake/test-snake.c',
  'scenes/test-cheers.c',
  'scenes/test-limits.c',
  'scenes/test-sliders.c',
  'scenes/walker/test-keys.c',
  'sound/test-listener.c',
  'sound/test-synth.c',
  'store/test-games.c',
  'store/test-kept-game.c',
  'store/test-progress.c',
  'tutor/test-clock.c',
  'tutor/test-editing.c',
  'tutor/test-exercises.c',
  'tutor/test-free-play.c',
  'tutor/test-glossary.c',
  'tutor/test-keeping.c',
  'tutor/test-own-lessons.c',
  'tutor/test-pace.c',
  'tutor/test-pupils.c',
  'tutor/test-search.c',
  'tutor/test-sentences.c',
  'tutor/test-tasks.c',
  'tutor/test-unchanged-edits.c',
  'tutor/test-way.c',
  'tutor/test-writing.c',
  'ui/test-class.c',
  'ui/test-closing.c',
  'ui/test-editing-aids.c',
  'ui/test-course.c',
  'ui/test-dividers.c',
  'ui/test-editor.c',
  'ui/test-exercises.c',
  'ui/test-failing-cases.c',
  'ui/test-focus.c',
  'ui/test-following.c',
  'ui/test-game-stage.c',
  'ui/test-games.c',
  'ui/test-hand-in.c',
  'ui/test-keyboard.c',
  'ui/test-keys.c',
  'ui/test-launch.c',
  'ui/test-leaks.c',
  'ui/test-own-code.c',
  'ui/test-page.c',
  'ui/test-panes.c',
  'ui/test-progress.c',
  'ui/test-sizes.c',
  'ui/test-soak.c',
  'ui/test-spoken.c',
  'ui/test-widgets.c',
  'ui/test-window.c',
  'ui/test-worksheets.c',
  'web/test-export.c',
  'web/test-games.c',
  'web/test-language.c',
  'ui/test-workshop.c',
  'writing/test-mechanics.c',
  'writing/test-reference.c',
  'writing/test-text.c',
  'workshop/test-lesson-starters.c',
  'workshop/test-at-random.c',
  'workshop/test-editing.c',
  'workshop/test-playing-starters.c',
  'workshop/test-sliders.c',
  'workshop/test-starters.c',
  'workshop/test-variables.c',
]

here = meson.current_source_dir()
tests_include = include_directories('.')

support_sources = ['support/mishaps.c', 'support/play.c', 'support/program.c', 'support/scribbler.c', 'support/wild.c']
support = declare_dependency(
  dependencies: [cli, workshop],
  include_directories: tests_include,
  link_with: static_library('support', support_sources, dependencies: cli),
)

# The window's tests run it in their own process, on an Xvfb, and drive it with xdotool.
desk_needs = [support, ui, adwaita, dependency('x11', required: false, disabler: true), dependency('atspi-2', include_type: 'system', required: false, disabler: true)]
desk = declare_dependency(
  dependencies: desk_needs,
  link_with: static_library('desk', 'ui/desk.c', 'ui/places.c', 'ui/screen.c', dependencies: desk_needs, build_by_default: false),
)

test_environment = {
  'REBOTE': rebote.full_path(),
  'G_TEST_SRCDIR': here,
  'G_SLICE': 'always-malloc',
  # GIO leaks a little for each plug-in that it looks at, so it is given a folder with none.
  'GIO_MODULE_DIR': here / 'support',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=' + here / 'support/leaks-of-libraries.txt',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

# These need X, pdftotext, Unix's limits, gcc or Node.js from their first fact to their last.
only_on_unix = ['print', 'ui', 'language-oracle', 'lesson-strangers', 'web-games', 'web-language']
finds_leaks = get_option('b_sanitize').contains('address')
# A suppression can name one of GTK's functions only if stacks are followed through GTK.
desk_environment = test_environment
desk_helpers = [rebote]
if finds_leaks
  desk_environment += {
    'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=20:verify_asan_link_order=0',
  }
endif
quick_stacks = shared_module(
  'quick-stacks',
  'support/quick-stacks.c',
  dependencies: dependency('libunwind', required: false, disabler: true),
  override_options: 'b_sanitize=none',
  build_by_default: false,
)
if finds_leaks and not is_disabler(quick_stacks)
  desk_environment += {'LD_PRELOAD': quick_stacks.full_path()}
  desk_helpers += quick_stacks
endif

foreach path : test_sources
  name = fs.parent(path).replace('/', '-') + fs.stem(path).substring(4)
  if for_windows and (name in only_on_unix or fs.parent(path) in only_on_unix)
    continue
  endif
  if name == 'ui-leaks' and not finds_leaks
    continue
  endif
  needs = {'ui': desk, 'play': play, 'sound': [support, sound], 'web': [support, sound]}.get(fs.parent(path), support)
  test(
    name,
    executable(name, path, dependencies: needs, build_by_default: false),
    depends: desk_helpers,
    env: fs.parent(path) == 'ui' ? desk_environment : test_environment,
    protocol: 'tap',
    timeout: 600,
  )
endforeach

# Prints a checksum of every step's and starter's run, to compare one build with another.
executable('print-bits', 'portable/print-bits.c', dependencies: support, build_by_default: false)

# The rest look at a whole build for Linux.
if for_windows or is_disabler(adwaita)
  subdir_done()
endif
looks = executable('ui-looks', 'ui/test-looks.c', dependencies: desk, build_by_default: false)
foreach look : ['small', 'large-text', 'dark', 'high-contrast']
  test('ui-looks-' + look, looks, args: look, env: desk_environment, depends: desk_helpers, protocol: 'tap', timeout: 600)
endforeach

test('layers-listed', python, args: [files('layers/listed.py'), meson.project_source_root()])
test('docs-manual', python, args: [files('docs/manual.py'), meson.project_source_root()])
test('i18n-another-language', python, args: [files('i18n/another-language.py'), meson.project_source_root()])
test('i18n-catalogue', python, args: [files('i18n/catalogue.py'), meson.project_source_root()])
test(
  'maths-own-functions',
  python,
  args: [files('maths/own-functions.py'), meson.project_build_root() / 'src'],
  depends: rebote,
)
test(
  'layers-circles',
  python,
  args: [files('layers/circles.py'), meson.project_build_root() / 'src'],
  depends: rebote,
)
test(
  'web-in-browser',
  python,
  args: ['-B', files('web/in-browser.py')],
  depends: rebote,
  env: test_environment,
  timeout: 300,
)
subdir('install')

# `./dev bench` runs these. See docs/speed.md.
foreach path, needs : {
  'bench/bench-commands.c': support,
  'bench/bench-follow.c': support,
  'bench/bench-frames.c': support,
  'bench/bench-history.c': support,
  'bench/bench-language.c': support,
  'bench/bench-lessons.c': support,
  'bench/bench-maths.c': support,
  'bench/bench-pace.c': support,
  'bench/bench-pages.c': desk,
  'bench/bench-painting.c': support,
  'bench/bench-runs.c': support,
  'bench/bench-tournament.c': support,
  'bench/bench-window.c': desk,
  'bench/bench-writing.c': support,
  'bench/bench-workshop.c': desk,
}
  benchmark(
    fs.stem(path),
    executable(fs.stem(path), path, dependencies: needs, build_by_default: false),
    depends: rebote,
    env: {'REBOTE': rebote.full_path(), 'G_TEST_SRCDIR': here},
    timeout: 1800,
  )
endforeach

untuned = executable(
  'rebote-untuned',
  '../src/main.c',
  'bench/peers/untuned.c',
  dependencies: [cli, ui],
  build_by_default: false,
)
bare_window = executable('bare-window', 'bench/peers/bare-window.c', dependencies: ui, build_by_default: false)
foreach name, options : {'bench-peers': [], 'bench-game-peers': ['--games']}
  benchmark(
    name,
    python,
    args: ['-B', files('bench/peers/compare.py'), rebote, untuned, bare_window, options],
    timeout: 900,
  )
endforeach

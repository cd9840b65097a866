# Every test-*.c under here is a program of tests, and every bench/bench-*.c a benchmark.
here = meson.current_source_dir()
tests_include = include_directories('.')

twos_sources = []
foreach scene : scene_names
  twos_sources += configure_file(
    input: 'support/twos.c.in',
    output: scene + '-twos.c',
    configuration: {'SCENE': scene, 'TYPE': scene.substring(0, 1).to_upper() + scene.substring(1)},
  )
endforeach
# These give a struct more values than it has fields, on purpose, and that warning has no name.
twos = static_library('twos', twos_sources, c_args: '-w', dependencies: models)

support_sources = run_command(list_files, here, 'support/*.c', check: true).stdout().split()
support = declare_dependency(
  dependencies: cli,
  include_directories: tests_include,
  link_with: static_library('support', support_sources, link_with: twos, dependencies: cli),
)

# The window's tests run it in their own process, on an Xvfb, and drive it with xdotool.
desk_needs = [support, ui, dependency('atspi-2', include_type: 'system', required: false, disabler: true)]
desk = declare_dependency(
  dependencies: desk_needs,
  link_with: static_library('desk', 'ui/desk.c', dependencies: desk_needs, build_by_default: false),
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

foreach path : run_command(list_files, here, '**/test-*.c', check: true).stdout().split()
  name = fs.parent(path).replace('/', '-') + fs.stem(path).substring(4)
  needs = {'ui': desk, 'play': play}.get(fs.parent(path), support)
  test(
    name,
    executable(name, path, dependencies: needs, build_by_default: false),
    depends: rebote,
    env: test_environment,
    protocol: 'tap',
    timeout: 300,
  )
endforeach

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
subdir('install')

# `./dev bench` runs these. See docs/speed.md.
foreach name, needs : {
  'bench-frames': support,
  'bench-lessons': support,
  'bench-maths': support,
  'bench-runs': support,
  'bench-sandbox': support,
  'bench-tournament': support,
  'bench-window': desk,
}
  benchmark(
    name,
    executable(name, 'bench' / name + '.c', dependencies: needs, build_by_default: false),
    depends: rebote,
    env: {'REBOTE': rebote.full_path()},
    timeout: 600,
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
benchmark(
  'bench-peers',
  python,
  args: ['-B', files('bench/peers/compare.py'), rebote, untuned, bare_window],
  timeout: 900,
)

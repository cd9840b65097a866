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
    executable(name, name + '.c', dependencies: needs, build_by_default: false),
    depends: rebote,
    env: {'REBOTE': rebote.full_path()},
    timeout: 600,
  )
endforeach

bare_window = executable('bare-window', 'peers/bare-window.c', dependencies: ui, build_by_default: false)
benchmark(
  'bench-peers',
  python,
  args: ['-B', files('peers/compare.py'), rebote, untuned, bare_window],
  timeout: 900,
)

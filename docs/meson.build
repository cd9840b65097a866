# `meson compile -C build docs` writes again the pages that come from the program.
run_target(
  'docs',
  command: [
    'sh',
    '-ec',
    'for page in reference bugs; do "$0" $page --lang en >"$1/$page.md"; done',
    rebote,
    meson.current_source_dir(),
  ],
)

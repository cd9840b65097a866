# `meson compile -C build docs` writes again the pages that come from the program.
run_target(
  'docs',
  command: [
    'sh',
    '-ec',
    'for page in reference bugs library guide; do "$0" $page --lang en >"$1/$page.md"; done\n'
    + '"$0" library --lang es >"$1/biblioteca.md"\n'
    + '"$0" guide --lang es >"$1/guia.md"',
    rebote,
    meson.current_source_dir(),
  ],
)

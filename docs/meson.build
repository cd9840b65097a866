# `meson compile -C build docs` writes again the pages that come from the program.
# cli/test-pages.c lists them too, and fails while one is out of date.
run_target(
  'docs',
  command: [
    'sh',
    '-ec',
    '''cd "$1"
    "$0" library --lang en >learners/library.md
    "$0" library --lang es >es/alumnado/biblioteca.md
    "$0" bugs --lang en >learners/bugs.md
    "$0" bugs --lang es >es/alumnado/fallos.md
    "$0" guide --lang en >teachers/guide.md
    "$0" guide --lang es >es/docentes/guia.md
    "$0" reference --lang en >teachers/reference.md
    "$0" reference --lang es >es/docentes/referencia.md''',
    rebote,
    meson.current_source_dir(),
  ],
)

# Spanish is kept as one catalogue per part of the program, joined here and built into it.
spanish_parts = files(
  run_command(list_files, meson.current_source_dir(), 'es/*.po', check: true).stdout().split(),
)
spanish_po = custom_target(
  input: spanish_parts,
  output: 'es.po',
  command: [find_program('msgcat'), '--use-first', '-o', '@OUTPUT@', '@INPUT@'],
)
spanish_mo = custom_target(
  input: spanish_po,
  output: 'es.mo',
  command: [find_program('msgfmt'), '--check-format', '--no-hash', '-o', '@OUTPUT@', '@INPUT@'],
)
spanish_bytes = custom_target(
  input: spanish_mo,
  output: 'es.mo.inc',
  command: [embed, '@INPUT@', '@OUTPUT@'],
)

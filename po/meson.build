# Each folder here is a language, with one catalogue for each part of the program. All are built in.
catalogues = custom_target(
  output: 'catalogues.inc',
  depfile: 'catalogues.d',
  command: [
    python,
    files('../src/build-aux/catalogues.py'),
    meson.current_source_dir(),
    '@OUTPUT@',
    '@DEPFILE@',
  ],
)

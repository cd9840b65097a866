# The tools are called by name, so that a missing one fails its test and not the whole build.
test('install-desktop-files', python, args: [files('desktop-files.py'), desktop_file, metainfo, rebote])
test('install-manuals', python, args: [files('manuals.py'), meson.project_source_root(), rebote])
test(
  'install-destdir',
  find_program('destdir'),
  args: [meson.project_build_root(), get_option('prefix'), get_option('bindir'), get_option('datadir')],
  depends: rebote,
  env: test_environment,
  timeout: 120,
)

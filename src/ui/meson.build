ui_resources = gnome.compile_resources(
  'ui-resources',
  'ui.gresource.xml',
  c_name: 'ui',
  extra_args: '--manual-register',
)
ui_needs = [print, adwaita, sourceview]
ui = declare_dependency(
  dependencies: ui_needs,
  link_with: static_library(
    'ui',
    run_command(list_files, meson.current_source_dir(), '**/*.c', check: true).stdout().split(),
    ui_resources,
    dependencies: ui_needs,
  ),
)

style_bytes = custom_target(
  input: 'style.css',
  output: 'style.css.inc',
  command: [embed, '@INPUT@', '@OUTPUT@'],
)
ui_needs = [print, adwaita, sourceview]
ui = declare_dependency(
  dependencies: ui_needs,
  link_with: static_library(
    'ui',
    run_command(list_files, meson.current_source_dir(), '**/*.c', check: true).stdout().split(),
    style_bytes,
    dependencies: ui_needs,
  ),
)

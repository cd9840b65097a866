i18n = declare_dependency(
  dependencies: glib,
  include_directories: src,
  link_with: static_library(
    'i18n',
    'i18n.c',
    'spelling.c',
    spanish_bytes,
    dependencies: glib,
    include_directories: src,
  ),
)

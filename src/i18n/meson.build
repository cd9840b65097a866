i18n = declare_dependency(
  dependencies: glib,
  include_directories: src,
  link_with: static_library(
    'i18n',
    'i18n.c',
    'own-names.c',
    'spelling.c',
    catalogues,
    dependencies: glib,
    include_directories: src,
  ),
)

# What makes Rebote part of a desktop: its icon, its launcher, its file type and its manual.
datadir = get_option('datadir')

install_data('icons' / application_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / application_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

# The launcher gives the whole path, since a prefix such as ~/.local may not be on the desktop's PATH.
launched = get_option('prefix') / get_option('bindir') / 'rebote'
# A backslash quotes these in a command, and is itself doubled in a desktop file.
foreach special : ['"', '`', '$']
  launched = launched.replace(special, '\\\\' + special)
endforeach
desktop_file = configure_file(
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  configuration: {'PROGRAM': launched.replace('%', '%%')},
  install_dir: datadir / 'applications',
)

metainfo = files(application_id + '.metainfo.xml')
install_data(metainfo, install_dir: datadir / 'metainfo')
install_data(
  application_id + '.mime.xml',
  rename: application_id + '.xml',
  install_dir: datadir / 'mime/packages',
)

install_man('man/rebote.1')
install_man('man/es/rebote.1', locale: 'es')

# Every desktop has these tools. A system that lacks one has no such cache to update.
gnome.post_install(
  gtk_update_icon_cache: find_program('gtk-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)

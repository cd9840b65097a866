platform = declare_dependency(
  dependencies: glib,
  include_directories: src,
  # A State is large, and Windows gives each thread only 2 MB of stack unless told otherwise.
  link_args: for_windows ? ['-Wl,--stack,@0@'.format(16 * 1024 * 1024)] : [],
  link_with: static_library(
    'platform',
    'devices.c',
    for_windows ? ['windows/files.c', 'windows/process.c'] : ['unix/files.c', 'unix/process.c'],
    dependencies: glib,
    include_directories: src,
  ),
)

display = declare_dependency(
  dependencies: adwaita,
  link_with: static_library(
    'display',
    'display/memory.c',
    'display/rendering.c',
    for_windows ? 'windows/desktop.c' : 'unix/desktop.c',
    dependencies: adwaita,
    include_directories: src,
  ),
)

# The icon, the manifest and the version, which Windows keeps inside a program's file.
program_resources = []
launchers = []
if for_windows
  icon = get_option('windows_icon')
  program_resources = import('windows').compile_resources(
    configure_file(
      input: 'windows/rebote.rc.in',
      output: 'rebote.rc',
      configuration: {
        'ICON': icon == '' ? '' : '1 ICON "@0@"'.format(icon),
        'MANIFEST': meson.current_source_dir() / 'windows/rebote.manifest',
        'NUMBERS': meson.project_version().replace('.', ','),
        'VERSION': meson.project_version(),
      },
    ),
    depend_files: 'windows/rebote.manifest',
  )
  foreach name, subsystem : {'window-launcher': 'windows', 'console-launcher': 'console'}
    launchers += executable(name, 'windows/launcher.c', program_resources, win_subsystem: subsystem)
  endforeach
endif

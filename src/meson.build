# Each folder is a library that is given only what it may use; see docs/architecture.md.
src = include_directories('.')

configure_file(
  output: 'config.h',
  configuration: {
    'APPLICATION_ID': '"@0@"'.format(application_id),
    'VERSION': '"@0@"'.format(meson.project_version()),
    'COURSE_FROM_PROGRAM': '"@0@"'.format('..' / course_folder),
  },
)

subdir('platform')
subdir('i18n')
subdir('maths')
subdir('language')
subdir('engine')
subdir('draw')
subdir('game')
subdir('scenes')
subdir('edited')
subdir('follow')
subdir('play')
subdir('sound')
subdir('web')
subdir('workshop/writing')
subdir('lesson')
subdir('store')
subdir('workshop')
subdir('tutor')
subdir('print')
subdir('class')
subdir('cli')
subdir('ui')

rebote = executable(
  'rebote',
  'main.c',
  program_resources,
  dependencies: [cli, ui],
  install: true,
  win_subsystem: 'windows',
)
alias_target('program', rebote, launchers)

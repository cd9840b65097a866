# The library is the same with or without the helper program, and says so when it has none.
wanted = get_option('sandbox')
seccomp = dependency('libseccomp', required: wanted, include_type: 'system')
tcc = cc.find_library('tcc', has_headers: 'libtcc.h', required: wanted)
lacks = (tcc.found() ? [] : ['libtcc']) + (seccomp.found() ? [] : ['libseccomp'])

helper_folder = get_option('libexecdir') / 'rebote'
configure_file(
  output: 'sandbox-config.h',
  configuration: {
    'SANDBOX_LACKS': '"@0@"'.format(', '.join(lacks)),
    'HELPER_FROM_PROGRAM': '"@0@"'.format('..' / helper_folder / 'rebote-sandbox'),
  },
)

facts_sources = []
foreach scene : scene_names
  facts_sources += custom_target(
    input: ['../scenes' / scene / scene + '.h', '../engine/prelude.h'],
    output: scene + '-facts.c',
    command: [python, files('../build-aux/scene-facts.py'), '@INPUT@', '@OUTPUT@'],
  )
endforeach
# These give a struct more values than it has fields, on purpose, and that warning has no name.
facts = static_library('scene-facts', facts_sources, c_args: '-w', dependencies: models)

helper = []
if lacks.length() == 0
  helper = executable(
    'rebote-sandbox',
    'helper/alarms.c',
    'helper/compiler.c',
    'helper/guard.c',
    'helper/lockdown.c',
    'helper/main.c',
    'helper/runner.c',
    'scene-facts.c',
    link_with: facts,
    dependencies: [models, tcc, seccomp, dependency('dl'), dependency('threads')],
    install: true,
    install_dir: helper_folder,
  )
  # The program looks for the helper as it does for its lessons: where an installation has it.
  if not fs.is_absolute(helper_folder)
    helper_in_build = meson.project_build_root() / helper_folder
    run_command('mkdir', '-p', helper_in_build, check: true)
    run_command('ln', '-sf', helper.full_path(), helper_in_build, check: true)
  endif
endif

sandbox = declare_dependency(
  dependencies: models,
  link_with: static_library(
    'sandbox',
    'answer.c',
    'batch.c',
    'hosted.c',
    'mishap.c',
    'pool.c',
    'scene-facts.c',
    'text/brackets.c',
    'text/declarations.c',
    'text/draft.c',
    'text/explain-names.c',
    'text/explain.c',
    'text/prepare.c',
    'text/slips.c',
    'text/tokens.c',
    link_with: facts,
    # Whatever can start the helper is built with it.
    link_depends: helper,
    dependencies: models,
  ),
)

# Every folder here is a scene (see docs/contributors/scenes.md):
#   NAME/NAME.h              what rules see
#   NAME/*.c                 the model
#   NAME/rules/FEATURE/*.c   the rules
#   NAME/view/*.c            the view
#   NAME/meson.build         lists the model and the view
here = meson.current_source_dir()
scene_names = ['bricks', 'court', 'drop', 'grid', 'platformer', 'race', 'snake', 'walker']
model_sources = []
view_sources = files('splashes.c', 'views.c')

foreach scene : scene_names
  subdir(scene)

  # Reading the table also makes Meson look for new rules whenever it changes.
  table = fs.read(scene / 'features.c')
  features = []
  foreach line : table.split('\n')
    if line.startswith('  {.name = "')
      features += '_'.join([scene, line.split('"')[1]]).underscorify().to_upper()
    endif
  endforeach
  configure_file(
    input: 'feature-list.h.in',
    output: scene + '-features.h',
    configuration: {
      'FEATURES': ',\n  '.join(features + [scene.to_upper() + '_FEATURE_COUNT']),
      'TYPE': scene.substring(0, 1).to_upper() + scene.substring(1),
    },
  )

  rules_found = []
  declarations = []
  foreach path : run_command(list_files, here / scene / 'rules', '*/*.c', check: true).stdout().split()
    rule = '_'.join([fs.parent(path), fs.stem(path)]).underscorify()
    rules_found += rule
    symbol = scene + '_' + rule
    declarations += [
      'extern const RuleCode @0@;'.format(symbol),
      '#define RULE_@0@ .name = "@1@", .code = &@2@'.format(rule, fs.stem(path), symbol),
    ]
    model_sources += custom_target(
      input: scene / 'rules' / path,
      output: symbol + '.c',
      command: [python, files('../build-aux/wrap-rule.py'), '@INPUT@', symbol, '@OUTPUT@'],
    )
  endforeach
  # Stopping here, and not in the compiler, has Meson look again once the file is there.
  foreach rest : table.split('{RULE(')
    rule = '_'.join(rest.split(')')[0].replace(',', ' ').split())
    assert(
      table.startswith(rest) or rule in rules_found,
      '@0@/features.c names the rule @1@, which has no file in @0@/rules/'.format(scene, rule),
    )
  endforeach
  configure_file(
    input: 'rule-list.h.in',
    output: scene + '-rules.h',
    configuration: {'RULES': '\n'.join(declarations)},
  )
endforeach

configure_file(
  input: 'scene-list.h.in',
  output: 'scene-list.h',
  configuration: {'ROWS': 'ROW(@0@)'.format(') ROW('.join(scene_names))},
)

models = declare_dependency(
  dependencies: engine,
  link_with: static_library('models', 'models.c', model_sources, dependencies: engine),
)
views = declare_dependency(
  dependencies: [models, game_view],
  link_with: static_library('views', view_sources, dependencies: [models, game_view]),
)

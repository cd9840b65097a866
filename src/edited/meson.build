rule_headers = ['../engine/prelude.h']
foreach scene : scene_names
  rule_headers += '../scenes' / scene / scene + '.h'
endforeach

edited_needs = [models, language, game]
edited = declare_dependency(
  dependencies: edited_needs,
  link_with: static_library(
    'edited',
    'call.c',
    'dialect.c',
    'edited.c',
    custom_target(
      input: rule_headers,
      output: 'headers.c',
      command: [python, files('../build-aux/scene-headers.py'), '@OUTPUT@', '@INPUT@'],
    ),
    dependencies: edited_needs,
  ),
)

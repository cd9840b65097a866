# SDL is loaded when the first sound is heard, so the program takes only its headers.
sdl = dependency('sdl2', include_type: 'system').partial_dependency(compile_args: true, includes: true)
sound_needs = [play, game, platform, dependency('gmodule-no-export-2.0', include_type: 'system')]
sound = declare_dependency(
  dependencies: sound_needs,
  link_with: static_library(
    'sound',
    'device.c',
    'listener.c',
    'mixer.c',
    'mute.c',
    'speaker.c',
    'synth.c',
    dependencies: [sound_needs, sdl],
  ),
)

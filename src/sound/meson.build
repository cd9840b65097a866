sound = declare_dependency(link_with: static_library('sound', 'synth.c', include_directories: src))

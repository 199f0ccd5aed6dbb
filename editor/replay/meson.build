replay_dep = declare_dependency(
  dependencies: level_dep,
  link_with: static_library('replay',
    'events.c',
    'inputs.c',
    'lines.c',
    'recording.c',
    'track.c',
    dependencies: level_dep,
  ),
)

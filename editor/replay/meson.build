replay_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('replay',
    'events.c',
    'inputs.c',
    'lines.c',
    'recording.c',
    'track.c',
    dependencies: base_dep,
  ),
)

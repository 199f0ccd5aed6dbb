replay_deps = [base_dep, json_glib]
replay_dep = declare_dependency(
  dependencies: replay_deps,
  link_with: static_library('replay',
    'events.c',
    'inputs.c',
    'lines.c',
    'recording.c',
    'track.c',
    dependencies: replay_deps,
  ),
)

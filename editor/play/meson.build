play_dep = declare_dependency(
  dependencies: [document_dep, replay_dep],
  link_with: static_library('play',
    'barring.c',
    'checkpoints.c',
    'chronicle.c',
    'deeds.c',
    'playback.c',
    'run.c',
    'world.c',
    'trials.c',
    dependencies: [document_dep, replay_dep],
  ),
)

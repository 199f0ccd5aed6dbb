runtime_sources += files(
  'floor_step.c',
  'floor_walk.c',
  'footing.c',
  'mover.c',
  'passage.c',
  'passage_side.c',
  'passage_top.c',
  'step.c',
  'surroundings.c',
)

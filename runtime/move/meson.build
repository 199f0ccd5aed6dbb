runtime_sources += files(
  'flight.c',
  'floor_step.c',
  'floor_walk.c',
  'footing.c',
  'mover.c',
  'passage.c',
  'passage_side.c',
  'passage_top.c',
  'perch.c',
  'step.c',
  'surroundings.c',
)

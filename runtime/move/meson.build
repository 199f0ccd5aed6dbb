runtime_sources += files(
  'footing.c',
  'mover.c',
  'passage.c',
  'passage_side.c',
  'passage_top.c',
  'step.c',
  'surroundings.c',
)

runtime_sources += files(
  'courses.c',
  'graph.c',
  'mover.c',
  'passage_side.c',
  'passage_top.c',
  'rails.c',
  'rider.c',
  'riding.c',
  'timetable.c',
)

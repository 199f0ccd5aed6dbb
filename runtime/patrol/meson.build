runtime_sources += files(
  'graph.c',
  'rails.c',
  'rider.c',
  'riding.c',
  'timetable.c',
)

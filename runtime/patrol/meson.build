runtime_sources += files(
  'courses.c',
  'graph.c',
  'paths.c',
  'pose.c',
  'rails.c',
  'rider.c',
  'riding.c',
  'timetable.c',
)

runtime_sources += files(
  'courses.c',
  'gait.c',
  'graph.c',
  'paths.c',
  'pose.c',
  'rails.c',
  'rider.c',
  'riding.c',
  'timetable.c',
)

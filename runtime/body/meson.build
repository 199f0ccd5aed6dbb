runtime_sources += files(
  'arms.c',
  'breed.c',
  'doors.c',
  'field.c',
  'hazards.c',
  'health.c',
  'missiles.c',
  'nearby.c',
  'slide.c',
  'walk.c',
)

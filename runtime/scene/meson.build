runtime_sources += files(
  'floor.c',
  'obstacles.c',
  'overlay.c',
  'scene.c',
  'walls.c',
)

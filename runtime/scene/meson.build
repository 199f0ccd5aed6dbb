runtime_sources += files(
  'floor.c',
  'ground.c',
  'obstacles.c',
  'overlay.c',
  'scene.c',
  'walls.c',
)

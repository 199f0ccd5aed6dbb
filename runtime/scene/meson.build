runtime_sources += files(
  'areas.c',
  'cliffs.c',
  'floor.c',
  'ground.c',
  'light.c',
  'noise.c',
  'obstacles.c',
  'overlay.c',
  'scene.c',
  'walls.c',
)

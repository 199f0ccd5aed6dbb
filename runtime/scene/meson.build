runtime_sources += files(
  'obstacles.c',
  'overlay.c',
  'scene.c',
  'walls.c',
)

runtime_sources += files(
  'overlay.c',
  'scene.c',
  'walls.c',
)

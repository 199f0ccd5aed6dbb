runtime_sources += files(
  'mesh.c',
  'stored.c',
  'trace.c',
)

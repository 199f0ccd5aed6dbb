runtime_sources += files(
  'cells.c',
  'mesh.c',
  'stored.c',
  'trace.c',
)

runtime_sources += files(
  'angle.c',
  'error.c',
  'memory.c',
  'number.c',
  'symbols.c',
  'text.c',
  'version.c',
)

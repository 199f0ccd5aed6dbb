runtime_sources += files(
  'angle.c',
  'codec.c',
  'counting.c',
  'error.c',
  'memory.c',
  'number.c',
  'symbols.c',
  'text.c',
  'version.c',
)

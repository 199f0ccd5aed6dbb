runtime_sources += files(
  'events.c',
)

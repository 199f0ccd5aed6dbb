runtime_sources += files(
  'broadcast.c',
  'message.c',
  'proxy.c',
  'reckoning.c',
  'replica.c',
  'sighting.c',
)

runtime_sources += files(
  'broadcast.c',
  'message.c',
  'puppet.c',
  'reckoning.c',
  'replica.c',
  'sighting.c',
)

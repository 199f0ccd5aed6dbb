runtime_sources += files(
  'apply.c',
  'cast.c',
  'enemy.c',
  'field.c',
  'hash.c',
  'input.c',
  'inspect.c',
  'names.c',
  'play.c',
  'roster.c',
  'signals.c',
  'world.c',
)

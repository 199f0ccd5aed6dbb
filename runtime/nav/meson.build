runtime_sources += files(
  'footing.c',
  'mesh.c',
  'nav.c',
  'outline.c',
  'search.c',
  'stops.c',
  'stored.c',
  'view.c',
  'wayfinder.c',
)

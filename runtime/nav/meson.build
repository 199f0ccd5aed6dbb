runtime_sources += files(
  'footing.c',
  'mesh.c',
  'nav.c',
  'outline.c',
  'search.c',
  'shared.c',
  'stops.c',
  'stored.c',
  'surface.c',
  'view.c',
  'wayfinder.c',
)

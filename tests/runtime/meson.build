test('runtime',
  executable('test-runtime',
    'base.c',
    'check.c',
    'grid.c',
    'guest.c',
    'hosts.c',
    'rails.c',
    'random_level.c',
    'reader.c',
    'triangles.c',
    'wandering.c',
    'writer.c', 'xml.c',
    dependencies: test_dep,
  ),
  kwargs: test_options,
)

executable('bench-patrol', 'bench_patrol.c', dependencies: ronda_dep)

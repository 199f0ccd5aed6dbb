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

# Only the benchmark builds it, so that nothing else needs Embree.
executable('bench-sight', 'bench_sight.c',
  dependencies: runtime_dep,
  link_args: '-lembree3',
  build_by_default: false,
)

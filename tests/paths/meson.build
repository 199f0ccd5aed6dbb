test('paths',
  executable('test-paths',
    '../net/show.c',
    '../snapshot/saving.c',
    'levels.c',
    'riding.c',
    'shortest.c',
    'ways.c',
    dependencies: [test_dep, bake_dep],
  ),
  kwargs: test_options,
)

executable('bench-paths', 'bench.c', dependencies: level_dep)

test('paths-real',
  executable('test-paths-real', '../nav/maps.c', 'published.c', dependencies: shared_test_dep),
  kwargs: test_options,
)

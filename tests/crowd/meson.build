pool = files('pool.c')

test('crowd',
  executable('test-crowd', pool,
    '../mind/play.c',
    '../snapshot/saving.c',
    'groups.c',
    'mazes.c',
    'steering.c',
    'throng.c',
    'workers.c',
    dependencies: [test_dep, bake_dep],
  ),
  kwargs: test_options,
)

executable('bench-crowd', 'bench.c', pool, dependencies: bake_dep)

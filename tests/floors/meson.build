test('floors',
  executable('test-floors',
    '../mind/play.c',
    '../snapshot/saving.c',
    'blocks.c',
    'chases.c',
    'links.c',
    'random.c',
    dependencies: [test_dep, bake_dep],
  ),
  kwargs: test_options,
)

test('floors-real',
  executable('test-floors-real', '../mind/play.c', 'real.c', dependencies: [shared_test_dep, venue_dep]),
  kwargs: test_options,
)

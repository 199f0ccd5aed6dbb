test('flight',
  executable('test-flight',
    '../snapshot/saving.c',
    'aviary.c',
    'capsules.c',
    'chases.c',
    'links.c',
    'random.c',
    dependencies: test_dep,
  ),
  kwargs: test_options,
)

test('flight-real',
  executable('test-flight-real', 'aviary.c', 'real.c', dependencies: shared_test_dep),
  kwargs: test_options,
)

test('model',
  executable('test-model',
    '../document/fixture.c', 'editing.c', 'gltf.c', 'helpers.c', 'levels.c', 'obj.c',
    dependencies: [test_dep, edit_dep],
  ),
  kwargs: test_options,
)

test('model-real',
  executable('test-model-real', 'corpus.c', 'helpers.c', dependencies: shared_test_dep),
  kwargs: test_options,
)

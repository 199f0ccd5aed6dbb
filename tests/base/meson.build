test('base',
  executable('test-base', 'files.c', 'json_text.c', dependencies: test_dep),
  kwargs: test_options,
)

test('base-root', executable('test-base-root', 'owners.c', dependencies: test_dep),
  kwargs: test_options,
)

test('base',
  executable('test-base', 'files.c', 'json_text.c', dependencies: test_dep),
  kwargs: test_options,
)

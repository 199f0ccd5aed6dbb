test('base',
  executable('test-base', on_windows ? 'windows.c' : 'files.c', 'json_text.c', 'reach.c',
    dependencies: test_dep,
  ),
  kwargs: test_options,
)

if not on_windows
  test('base-root', executable('test-base-root', 'owners.c', dependencies: test_dep),
    kwargs: test_options,
  )
endif

test('audit', executable('audit', 'expectations.c', dependencies: test_dep), kwargs: test_options)

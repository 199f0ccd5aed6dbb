test('shell', find_program('shell.sh'), args: [ronda, man_pages], kwargs: test_options, suite: 'packaging')

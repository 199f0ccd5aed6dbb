test('shell', find_program('shell.sh'), args: [ronda, man_pages], kwargs: test_options, suite: 'packaging')

# These make builds of their own, which a sanitizer would not reach.
if get_option('b_sanitize') == 'none'
  test('wrap', find_program('wrap.sh'), args: ronda, kwargs: test_options, suite: 'packaging')
  test('windows', find_program('windows.sh'), kwargs: test_options, suite: 'packaging')
endif

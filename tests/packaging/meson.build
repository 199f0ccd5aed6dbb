test('shell', find_program('shell.sh'), args: [ronda, man_pages], kwargs: test_options, suite: 'packaging')

# These make builds of their own, which a sanitizer would not reach.
if get_option('b_sanitize') == 'none'
  test('wrap', find_program('wrap.sh'), args: ronda, kwargs: test_options, suite: 'packaging')
  test('cmake', find_program('cmake.sh'), args: meson.project_build_root(), kwargs: test_options, suite: 'packaging')
  test('windows', find_program('windows.sh'), args: meson.project_build_root() / 'cross/windows',
    kwargs: test_options,
    suite: 'packaging',
  )
endif

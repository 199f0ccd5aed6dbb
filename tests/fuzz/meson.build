# libFuzzer comes with clang, whichever compiler builds the rest. Only the reader is instrumented.
clang = find_program('clang', required: false)
if clang.found() and get_option('b_sanitize') == 'none'
  test('fuzz', find_program('run.sh'),
    args: [meson.project_build_root(), '-seed=1', '-runs=20000'],
    kwargs: test_options,
  )
endif

test('hardening',
  executable('test-hardening', 'allocations.c',
    dependencies: [test_dep, bake_dep],
    link_args: '-Wl,--wrap=rn_arena_take',
  ),
  kwargs: test_options,
)

# The thread sanitizer cannot share a build with the others, so this test compiles its own runtime.
if cc.get_id() == 'clang' and get_option('b_sanitize').contains('address')
  test('threads', find_program('threads.sh'), args: [ronda, runtime_sources, xml_sources],
    kwargs: test_options,
  )
endif

# A sanitizer reserves more memory than the caps allow. `./dev limits` adds the costly cases.
capped = get_option('b_sanitize') == 'none'
if capped
  test('limits', find_program('python3'),
    args: ['-B', files('run.py'), ronda, '--quick'],
    timeout: 600,
  )
endif
caps = capped ? files('caps.c') : []

# These are the limits that no command shows.
test('world-limits',
  executable('test-world-limits', '../mind/play.c', 'worlds.c', 'air.c', '../flight/aviary.c', caps,
    dependencies: [test_dep, editor_deps],
  ),
  kwargs: test_options,
)

test('server-limits',
  executable('test-server-limits', 'lobby.c', caps,
    dependencies: [test_dep, server_dep],
    link_args: '-Wl,--wrap=seconds_now',
  ),
  kwargs: test_options,
)

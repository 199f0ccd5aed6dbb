# A sanitizer reserves more memory than the cap allows. `./dev limits` adds the costly cases.
if get_option('b_sanitize') == 'none'
  test('limits', find_program('python3'),
    args: ['-B', files('run.py'), ronda, '--quick'],
    timeout: 600,
  )
endif

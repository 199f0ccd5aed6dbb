foreach name : ['pages', 'samples']
  test(name, find_program('python3'),
    args: ['-B', files('test_@0@.py'.format(name)), '-v'],
    depends: [ronda, describe, libronda.get_shared_lib(), lua_binding, csharp_binding, sneak, extensions],
    env: test_options['env'] + {
      'RONDA_BUILD': meson.project_build_root(),
      'RONDA_SANITIZED': '@0@'.format(get_option('b_sanitize') != 'none'),
      'RONDA_WEB': '@0@'.format(web),
    },
    suite: 'manual',
    timeout: 900,
  )
endforeach

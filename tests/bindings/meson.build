# LuaJIT and Mono cannot load a library that was built with a sanitizer.
foreach name : get_option('b_sanitize') == 'none' ? ['lua', 'csharp', 'rails'] : []
  test(name, find_program('python3'),
    args: ['-B', files('test_@0@.py'.format(name)), '-v'],
    depends: [ronda, libronda.get_shared_lib(), lua_binding, csharp_binding],
    env: {
      'LANGUAGE': '',
      'LC_ALL': 'C.UTF-8',
      'RONDA_BUILD': meson.project_build_root(),
      'RONDA_CC': ' '.join(cc.cmd_array()),
    },
    suite: 'bindings',
    timeout: 600,
  )
endforeach

# LuaJIT and Mono cannot load a library that was built with a sanitizer. The system's Python is the
# one with the jsonschema module.
foreach name : get_option('b_sanitize') == 'none' ? ['lua', 'csharp', 'rails', 'json'] : []
  test(name, find_program('env'),
    args: ['/usr/bin/python3', '-B', files('test_@0@.py'.format(name)), '-v'],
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

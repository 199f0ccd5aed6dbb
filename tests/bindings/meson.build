# LuaJIT, Mono and .NET cannot load a library that was built with a sanitizer.
needs = get_option('b_sanitize') != 'none' ? {} : {
  'lua': lua_binding,
  'mono': csharp_binding,
  'dotnet': csharp_binding,
  'rails': [],
}
if web
  needs += {'javascript': [js_declarations, ronda_wasm]}
endif

foreach name, binding : needs
  test(name, find_program('python3'),
    args: ['-B', files('test_@0@.py'.format(name)), '-v'],
    depends: [ronda, libronda.get_shared_lib(), extensions, binding],
    env: {'LANGUAGE': '', 'LC_ALL': 'C.UTF-8', 'RONDA_BUILD': meson.project_build_root()},
    suite: 'bindings',
    timeout: 900,
  )
endforeach

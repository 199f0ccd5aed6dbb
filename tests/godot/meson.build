# Godot cannot load a library that was built with a sanitizer.
if get_option('godot') == '' or get_option('b_sanitize') != 'none'
  subdir_done()
endif

foreach name : ['addon', 'examples', 'scene', 'scene_real']
  test('godot-' + name.replace('_', '-'), find_program('python3'),
    args: ['-B', files('test_@0@.py'.format(name)), '-v'],
    depends: [ronda, godot_library],
    env: {
      'GODOT': godot.full_path(),
      'LANGUAGE': '',
      'LC_ALL': 'C.UTF-8',
      'RONDA_BUILD': meson.project_build_root(),
    },
    suite: 'godot',
    timeout: 900,
  )
endforeach

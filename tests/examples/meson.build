examples_folder = '-DEXAMPLES_FOLDER="@0@"'.format(meson.project_build_root() / 'examples')

test('examples',
  executable('examples', 'extend.c', 'fights.c', 'levels.c', 'program.c', 'rules.c',
    '../../examples/sdl2/game.c',
    c_args: examples_folder,
    dependencies: [test_dep, bake_dep, replay_dep],
    include_directories: '../../examples',
  ),
  args: extensions,
  suite: 'slow',
  kwargs: test_options,
)

test('sneak',
  executable('sneak-test', 'program.c', 'sneak.c', c_args: examples_folder, dependencies: test_dep),
  args: sneak,
  kwargs: test_options,
)

test('installed', find_program('installed.sh'),
  args: [
    meson.project_build_root(),
    get_option('prefix'),
    get_option('libdir'),
    cc.cmd_array(),
    get_option('b_sanitize') == 'none' ? [] : '-fsanitize=' + get_option('b_sanitize'),
  ],
  timeout: 300,
)

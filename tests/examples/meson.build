test('examples',
  executable('examples', 'fights.c', 'levels.c', dependencies: [test_dep, bake_dep, replay_dep]),
  kwargs: test_options,
)

test('sneak',
  executable('sneak-test', 'sneak.c',
    c_args: '-DSNEAK_PROGRAM="@0@"'.format(sneak.full_path()),
    dependencies: test_dep,
  ),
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

# libFuzzer comes with clang, and is of use only where the sanitizers are on.
if cc.get_id() != 'clang' or not get_option('b_sanitize').contains('address')
  subdir_done()
endif

fuzz = executable('fuzz',
  'imports.c', 'levels.c', 'main.c', 'messages.c', 'recordings.c', 'snapshots.c',
  c_args: '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
  dependencies: [bake_dep, import_dep, replay_dep, server_dep],
  link_args: ['-fsanitize=fuzzer', '-Wl,--wrap=source_resolve'],
)
test('fuzz', find_program('briefly.sh'), args: fuzz, kwargs: test_options)

fuzz_targets = static_library('targets',
  'imports.c', 'levels.c', 'main.c', 'messages.c', 'models.c', 'recordings.c', 'snapshots.c',
  c_args: '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
  dependencies: [bake_dep, import_dep, replay_dep, server_dep],
)

# libFuzzer comes with clang, and is of use only where the sanitizers are on.
if cc.get_id() == 'clang' and get_option('b_sanitize').contains('address')
  fuzz = executable('fuzz',
    dependencies: [bake_dep, import_dep, replay_dep, server_dep],
    link_args: ['-fsanitize=fuzzer', '-Wl,--wrap=source_resolve'],
    link_whole: fuzz_targets,
  )
  test('fuzz', find_program('briefly.sh'), args: fuzz, kwargs: test_options)
endif

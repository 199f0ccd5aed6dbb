fuzzed = [bake_dep, document_dep, edit_dep, import_dep, replay_dep, server_dep]
fuzz_targets = static_library('targets',
  'documents.c', 'imports.c', 'levels.c', 'main.c', 'messages.c', 'models.c', 'recordings.c',
  'snapshots.c', 'stages.c', '../../editor/cli/segments.c',
  c_args: '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
  dependencies: fuzzed,
)

# libFuzzer comes with clang, and is of use only where the sanitizers are on.
if cc.get_id() == 'clang' and get_option('b_sanitize').contains('address')
  fuzz = executable('fuzz',
    dependencies: fuzzed,
    link_args: ['-fsanitize=fuzzer', '-Wl,--wrap=path_from_level'],
    link_whole: fuzz_targets,
  )
  test('fuzz', find_program('briefly.sh'), args: fuzz, kwargs: test_options)
endif

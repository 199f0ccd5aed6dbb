test('snapshot',
  executable('test-snapshot', 'continuing.c', 'edits.c', 'patching.c', 'refusing.c', 'rules.c',
    'saving.c', '../mind/play.c', '../mind/scenes.c',
    dependencies: [test_dep, bake_dep, replay_dep],
  ),
  kwargs: test_options,
)

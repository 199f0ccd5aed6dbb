test('import',
  executable('import',
    'account.c', 'art.c', 'bad_input.c', 'brushes.c', 'choices.c', 'command.c', 'guesses.c', 'habits.c',
    'helpers.c', 'ldtk.c', 'mixed.c', 'monsters.c', 'patrols.c', 'places.c', 'quake.c', 'refresh.c', 'room.c', 'samples.c', 'strangers.c',
    'tiled.c', 'walls.c',
    dependencies: [test_dep, import_dep, edit_dep],
  ),
  kwargs: test_options,
)

test('import-real',
  executable('test-import-real', 'corpus.c', 'helpers.c', 'quake_corpus.c',
    dependencies: [shared_test_dep, import_dep],
  ),
  kwargs: test_options,
)

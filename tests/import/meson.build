test('import',
  executable('import',
    'art.c', 'bad_input.c', 'command.c', 'corpus.c', 'helpers.c', 'ldtk.c', 'patrols.c', 'quake.c',
    'refresh.c', 'tiled.c', 'walls.c',
    dependencies: [test_dep, import_dep, edit_dep],
  ),
  kwargs: test_options,
)

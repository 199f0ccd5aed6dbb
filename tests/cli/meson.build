test('cli',
  executable('test-cli',
    'commands.c',
    'habits.c',
    'replays.c',
    'schema.c',
    'sharing.c',
    'text.c',
    c_args: [
      '-DDESCRIBE="@0@"'.format(describe.full_path()),
      '-DRONDA_PROGRAM="@0@"'.format(ronda.full_path()),
    ],
    dependencies: [test_dep, replay_dep, document_dep, import_dep],
  ),
  kwargs: test_options + {'depends': [ronda, describe]},
)

test('cli-real',
  executable('test-cli-real', 'real_levels.c',
    dependencies: [shared_test_dep],
  ),
  kwargs: test_options,
)

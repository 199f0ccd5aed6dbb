test('cli',
  executable('test-cli',
    'commands.c',
    'habits.c',
    'replays.c',
    'sharing.c',
    'text.c',
    on_windows ? [] : 'schema.c',
    c_args: [
      '-DDESCRIBE="@0@"'.format(describe.full_path()),
      ronda_program,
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

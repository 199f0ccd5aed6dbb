test('play',
  executable('test-play', '../document/fixture.c', 'checkpoints.c', 'playback.c', 'run.c',
    dependencies: [test_dep, play_dep],
  ),
  kwargs: test_options,
)

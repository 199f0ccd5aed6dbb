test('tune',
  executable('test-tune', 'command.c', 'least.c', 'suggesting.c', 'tuning.c', '../analysis/support.c',
    dependencies: [test_dep, tune_dep, replay_dep],
  ),
  suite: 'slow',
  kwargs: test_options,
)

executable('bench-tune', 'bench.c', dependencies: tune_dep)

test('server',
  executable('test-server', 'guard.c', 'playing.c', 'rig.c', 'rogues.c', '../examples/program.c',
    c_args: examples_folder,
    dependencies: [test_dep, server_dep],
  ),
  args: server,
  kwargs: test_options,
)

executable('bench-server', 'bench.c', dependencies: [server_dep, ronda_dep])

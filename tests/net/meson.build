test('net',
  executable('test-net', 'following.c', 'packets.c', 'show.c', 'traffic.c',
    dependencies: [test_dep, bake_dep],
  ),
  kwargs: test_options,
)

test('tools',
  executable('test-tools',
    'drawing.c',
    'gestures.c',
    'random.c',
    'rooms.c',
    'select.c',
    'stealth.c',
    'storeys.c',
    dependencies: [editing_dep, tools_dep],
  ),
  kwargs: test_options,
)

executable('bench-tools', 'bench.c', dependencies: tools_dep)

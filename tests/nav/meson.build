scenes_dep = declare_dependency(
  dependencies: bake_dep,
  include_directories: include_directories('..'),
  link_with: static_library('scenes', 'maps.c', 'scenes.c', dependencies: [test_dep, bake_dep]),
)

test('nav',
  executable('test_nav',
    'command.c',
    'damage.c',
    'reference.c',
    'ways.c',
    dependencies: [test_dep, scenes_dep],
  ),
  kwargs: test_options,
)

test('nav-real',
  executable('test-nav-real', 'published.c',
    dependencies: [shared_test_dep, scenes_dep],
  ),
  kwargs: test_options,
)

executable('bench_nav', 'bench.c', dependencies: scenes_dep)

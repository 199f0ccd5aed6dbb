editing_dep = declare_dependency(
  dependencies: [test_dep, edit_dep],
  link_with: static_library('editing', 'editing.c', dependencies: [test_dep, edit_dep]),
)

test('edit',
  executable('test-edit',
    'arrange.c',
    'clipboard.c',
    'doorways.c',
    'elements.c',
    'encounters.c',
    'fixes.c',
    'random.c',
    'routes.c',
    'timing.c',
    'trees.c',
    'units.c',
    'waves.c',
    dependencies: editing_dep,
  ),
  kwargs: test_options,
)

test('bake',
  executable('test_bake', 'area.c', 'building.c', 'floors.c', 'meshes.c', 'round.c', 'solids.c',
    dependencies: [test_dep, scenes_dep],
  ),
  kwargs: test_options,
)

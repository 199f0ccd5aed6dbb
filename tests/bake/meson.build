detour = []
foreach name : ['Detour', 'DetourCrowd']
  detour += meson.get_compiler('cpp').find_library(name)
endforeach
venue_dep = declare_dependency(
  dependencies: [bake_dep, detour],
  link_with: static_library('venue', 'baselines.cpp', 'venue.c', dependencies: bake_dep),
)

test('bake',
  executable('test_bake',
    'area.c',
    'bodies.c',
    'building.c',
    'floors.c',
    'jumps.c',
    'meshes.c',
    'round.c',
    'solids.c',
    dependencies: [test_dep, scenes_dep, venue_dep],
  ),
  kwargs: test_options,
)

test('bake-real',
  executable('test-bake-real', 'real.c', dependencies: [shared_test_dep, venue_dep]),
  kwargs: test_options,
)

executable('bench-floors', 'bench.c', dependencies: venue_dep)

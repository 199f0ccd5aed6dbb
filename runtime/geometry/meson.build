runtime_sources += files(
  'box_search.c',
  'box_tree.c',
  'capsule.c',
  'grid.c',
  'segment.c',
  'triangle_search.c',
  'triangle_tree.c',
)

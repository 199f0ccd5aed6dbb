runtime_sources += files(
  'box_search.c',
  'box_tree.c',
  'grid.c',
  'segment.c',
)

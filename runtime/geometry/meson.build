runtime_sources += files(
  'box_tree.c',
  'segment.c',
)

runtime_sources += files(
  'element.c',
  'fingerprint.c',
  'geometry.c',
  'leaves.c',
  'level.c',
  'mesh_data.c',
  'parse.c',
  'query.c',
  'reader.c',
  'table.c',
  'writer.c',
)

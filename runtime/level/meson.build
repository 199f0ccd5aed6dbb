runtime_sources += files(
  'element.c',
  'fingerprint.c',
  'leaves.c',
  'level.c',
  'parse.c',
  'query.c',
  'reader.c',
  'table.c',
  'writer.c',
)

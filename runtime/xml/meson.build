xml_sources = files(
  'load.c',
  'parse.c',
)

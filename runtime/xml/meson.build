xml_sources = files(
  'load.c',
  'parse.c',
  'sax.c',
)

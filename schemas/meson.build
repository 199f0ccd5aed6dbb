describe = executable('describe', 'describe.c', 'inputs.c', 'json_schema.c', 'reference.c',
  'schema.c',
  dependencies: level_dep,
)
install_data('export.schema.json', 'level.xsd')

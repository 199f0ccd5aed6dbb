describe = executable('describe', 'describe.c', 'reference.c', 'schema.c', dependencies: base_dep)
install_data('level.xsd')

ui_sources += files(
  'children.c',
  'field.c',
  'fold.c',
  'form.c',
  'inspector.c',
  'names.c',
  'palette.c',
  'paths.c',
  'running.c',
  'subject.c',
  'tree.c',
  'tree_rows.c',
)
ui_resources += gnome.compile_resources('inspector-resources', 'inspector.gresource.xml',
  c_name: 'inspector',
)

ui_sources += files(
  'children.c',
  'field.c',
  'fold.c',
  'form.c',
  'inspector.c',
  'layout.c',
  'names.c',
  'palette.c',
  'paths.c',
  'running.c',
  'sections.c',
  'subject.c',
  'tree.c',
  'tree_rows.c',
)
ui_resources += gnome.compile_resources('inspector-resources', 'inspector.gresource.xml',
  c_name: 'inspector',
)

ui_sources += files(
  'contents.c',
  'groups.c',
  'layer_bar.c',
  'outline.c',
  'outline_row.c',
  'search.c',
  'walking_order.c',
)
ui_resources += gnome.compile_resources('outline-resources', 'outline.gresource.xml',
  c_name: 'outline',
)

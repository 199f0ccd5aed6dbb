ui_sources += files(
  'chooser.c',
  'entry.c',
  'kinds.c',
  'layers.c',
  'lazy_list.c',
  'matching.c',
  'numbers.c',
  'panel.c',
  'widgets.c',
  'words.c',
)
ui_resources += gnome.compile_resources('panels-resources', 'panels.gresource.xml', c_name: 'panels')

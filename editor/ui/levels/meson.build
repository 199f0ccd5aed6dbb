ui_sources += files('level_list.c')
ui_resources += gnome.compile_resources('levels-resources', 'levels.gresource.xml', c_name: 'levels')

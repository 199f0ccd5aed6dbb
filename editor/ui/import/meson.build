ui_sources += files('choices.c', 'dialog.c', 'preview.c', 'refresh.c', 'watcher.c')
ui_resources += gnome.compile_resources('import-resources', 'import.gresource.xml', c_name: 'import')

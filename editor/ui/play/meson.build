ui_sources += files('log.c', 'mind.c', 'run_bar.c', 'words.c')
ui_resources += gnome.compile_resources('play-resources', 'play.gresource.xml', c_name: 'play')

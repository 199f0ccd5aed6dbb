ui_sources += files('analyser.c', 'panel.c', 'strip.c')
ui_resources += gnome.compile_resources('analysis-resources', 'analysis.gresource.xml', c_name: 'analysis')

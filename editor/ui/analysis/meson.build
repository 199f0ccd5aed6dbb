ui_sources += files('analyser.c', 'charts.c', 'chore.c', 'graph.c', 'locks.c', 'panel.c',
  'strip.c', 'tuner.c', 'verdict.c')
ui_resources += gnome.compile_resources('analysis-resources', 'analysis.gresource.xml', c_name: 'analysis')

ui_sources += files(
  'bars.c',
  'strip.c',
  'timeline.c',
  'wave_bars.c',
)
ui_resources += gnome.compile_resources('timeline-resources', 'timeline.gresource.xml',
  c_name: 'timeline',
)

ui_sources += files(
  'canvas.c', 'frame.c', 'gauges.c', 'keys.c', 'layout.c', 'orbit.c', 'pointer.c', 'slats.c',
  'steering.c', 'storeys.c', 'toolbar.c', 'types.c', 'view.c',
)
ui_resources += gnome.compile_resources('canvas-resources', 'canvas.gresource.xml', c_name: 'canvas')

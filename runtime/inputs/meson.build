runtime_sources += files(
  'forms.c',
  'line.c',
  'recording.c',
)

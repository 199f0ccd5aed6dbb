ui_sources += files(
  'problem_row.c',
  'problems.c',
)
ui_resources += gnome.compile_resources('problems-resources', 'problems.gresource.xml',
  c_name: 'problems',
)

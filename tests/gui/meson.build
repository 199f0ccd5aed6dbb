true_bounds = shared_module('true-bounds', 'true_bounds.c', dependencies: gtk_dep)

# The system's Python, since that is the one with the dbus module.
test('gui', find_program('env'),
  args: ['/usr/bin/python3', '-B', files('run.py'), ronda_editor, ronda, true_bounds],
  suite: 'slow',
  kwargs: test_options + {'depends': [compiled_schemas, manual]},
)

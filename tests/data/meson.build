# The desktop's files pass their validators.
validators = {
  'desktop-file-validate': [desktop_entry],
  'appstreamcli': ['validate', '--no-net', metainfo],
  'glib-compile-schemas': ['--strict', '--dry-run', meson.project_source_root() / 'editor/data'],
}
foreach name, arguments : validators
  test(name, find_program('env'), args: [name, arguments], suite: 'data')
endforeach

test('data', find_program('mime.sh'),
  args: [files('../../editor/data/org.ronda.Editor.mime.xml'), desktop_entry],
)

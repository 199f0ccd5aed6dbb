base_dep = declare_dependency(
  dependencies: [glib, jansson, runtime_dep],
  link_with: static_library('base',
    'csv.c',
    'elements.c',
    'files.c',
    'i18n.c',
    'json_text.c',
    'level_json.c',
    'runtime.c',
    'sharing.c',
    'units.c',
    c_args: [
      '-DBUILD_DIR="@0@"'.format(meson.project_build_root()),
      '-DLOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
    ],
    dependencies: [glib, jansson, runtime_dep],
  ),
)

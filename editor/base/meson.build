subdir('platform')

base_dep = declare_dependency(
  dependencies: [glib, jansson, runtime_dep],
  link_with: static_library('base',
    'csv.c',
    'files.c',
    'folders.c',
    'i18n.c',
    'json_text.c',
    'pictures.c',
    'runtime.c',
    'shelf.c',
    platform_source,
    c_args: [
      '-DBUILD_DIR="@0@"'.format(meson.project_build_root()),
      '-DDATA_DIR="@0@"'.format(get_option('datadir')),
      '-DLOCALE_DIR="@0@"'.format(get_option('localedir')),
      '-DPREFIX="@0@"'.format(get_option('prefix')),
      '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
    ],
    dependencies: [glib, jansson, runtime_dep],
  ),
)

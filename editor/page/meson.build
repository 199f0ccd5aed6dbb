page_dep = declare_dependency(
  dependencies: [document_dep, draw_dep],
  link_with: static_library('page', 'page.c', 'plans.c',
    c_args: [
      '-DBUILT_WEB_DIR="@0@"'.format(meson.project_build_root() / 'runtime/bindings/js'),
      '-DINSTALLED_WEB_DIR="@0@"'.format(get_option('prefix') / get_option('datadir') / 'ronda/web'),
    ],
    dependencies: [document_dep, draw_dep],
  ),
)

manual = custom_target('manual',
  output: 'manual',
  depfile: 'manual.d',
  command: [
    find_program('python3'), files('make_pages.py'), find_program('cmark-gfm', native: true),
    meson.project_source_root(), '@OUTPUT@', '@DEPFILE@',
  ],
  depend_files: 'page.html',
  install: true,
  install_dir: get_option('datadir') / 'ronda',
)

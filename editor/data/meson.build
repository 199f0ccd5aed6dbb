gnome = import('gnome')
i18n = import('i18n')

application_id = 'org.ronda.Editor'
data_dir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'

desktop_entry = i18n.merge_file(
  input: application_id + '.desktop.in',
  output: application_id + '.desktop',
  type: 'desktop',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'applications',
)
metainfo = i18n.merge_file(
  input: application_id + '.metainfo.xml.in',
  output: application_id + '.metainfo.xml',
  po_dir: po_dir,
  install: true,
  install_dir: data_dir / 'metainfo',
)

install_data(application_id + '.svg', install_dir: data_dir / 'icons/hicolor/scalable/apps')
install_data(application_id + '-symbolic.svg', install_dir: data_dir / 'icons/hicolor/symbolic/apps')
install_data(application_id + '.mime.xml', rename: application_id + '.xml',
  install_dir: data_dir / 'mime/packages',
)
install_data(application_id + '.gschema.xml', install_dir: data_dir / 'glib-2.0/schemas')

# For the editor to run from the build folder.
compiled_schemas = gnome.compile_schemas(build_by_default: true,
  depend_files: application_id + '.gschema.xml',
)

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)

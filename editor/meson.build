# Each folder is a static library with a NAME_dep, and may use only those above it.
add_languages('cpp', native: false)
glib = declare_dependency(
  compile_args: [
    '-D_GNU_SOURCE',
    '-DGETTEXT_PACKAGE="ronda"',
    '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
    '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  ],
  dependencies: dependency('gio-2.0', version: '>= 2.74', include_type: 'system'),
  include_directories: include_directories('.'),
)
jansson = dependency('jansson', version: '>= 2.14', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
gdk_pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')

subdir('base')
subdir('model')
subdir('level')
subdir('replay')
subdir('bake')
subdir('analysis')
subdir('audit')
subdir('import')
subdir('document')
subdir('play')
subdir('edit')
subdir('tune')
subdir('tools')
subdir('draw')
subdir('page')
editor_deps = [
  level_dep, replay_dep, bake_dep, analysis_dep, audit_dep, import_dep, document_dep, play_dep,
  edit_dep, tune_dep, tools_dep, draw_dep, page_dep,
]

subdir('cli')
subdir('data')
subdir('manual')
subdir('ui')
subdir('shell')

# Each folder is a static library with a NAME_dep, and may use only those above it.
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
json_glib = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
gdk_pixbuf = dependency('gdk-pixbuf-2.0', include_type: 'system')
geos = dependency('geos', version: '>= 3.11', include_type: 'system')

editor_deps = []
foreach folder : ['base', 'replay', 'bake', 'analysis', 'audit', 'import', 'document', 'edit', 'tools', 'draw', 'cli', 'data', 'ui']
  if fs.exists(folder / 'meson.build')
    subdir(folder)
    if folder not in ['cli', 'data', 'ui']
      editor_deps += get_variable(folder + '_dep')
    endif
  endif
endforeach

# A folder may use only those before it.
runtime_sources = []
foreach folder : [
  'base', 'geometry', 'level', 'scene', 'mesh', 'move', 'patrol', 'check', 'nav', 'load', 'xml', 'body', 'mind',
  'world', 'inputs', 'net',
]
  subdir(folder)
endforeach

libm = cc.find_library('m', required: false)
libxml2 = get_option('xml') ? dependency('libxml-2.0', version: '>= 2.9', include_type: 'system') : []
public_headers = include_directories('include')

# Neither changes a result. Nothing here traps, and knowing so lets the crowd's loops be widened;
# pairing a vector's x and y would send them through memory at every call, which is slower.
haste = cc.get_supported_arguments('-fno-trapping-math', '-fno-tree-slp-vectorize')

# Bindings look for ronda.dll. The soname rises whenever games must be built again.
naming = host_machine.system() == 'windows' ? {'name_prefix': ''} : {'soversion': 1}
libronda = both_libraries('ronda', runtime_sources, get_option('xml') ? xml_sources : [],
  c_args: ['-DRONDA_BUILDING', haste],
  dependencies: [libm, libxml2],
  gnu_symbol_visibility: 'hidden',
  include_directories: public_headers,
  install: not meson.is_subproject(),
  kwargs: naming,
)

# What a game gets: the public API alone.
ronda_dep = declare_dependency(
  include_directories: public_headers,
  link_with: get_option('default_library') == 'static' ? libronda.get_static_lib() : libronda,
)
meson.override_dependency('ronda', ronda_dep)

# What the editor and the tests get: the inner headers too.
runtime_dep = declare_dependency(
  dependencies: [libm, libxml2],
  include_directories: [public_headers, include_directories('.')],
  link_with: libronda.get_static_lib(),
)

if not meson.is_subproject()
  install_subdir('include/ronda', install_dir: get_option('includedir'), install_tag: 'devel')
  subdir('cmake')
  import('pkgconfig').generate(libronda, description: 'Plays levels made with the Ronda editor')
endif

# Compiled in from their headers, so that a level with no models loads nothing for them.
model_libraries = []
foreach name : ['tinygltf', 'nlohmann_json', 'tinyobjloader']
  model_libraries += dependency(name, include_type: 'system').partial_dependency(compile_args: true)
endforeach
tinygltf = static_library('tinygltf', 'model/tinygltf.cpp',
  dependencies: model_libraries,
  include_directories: '..',
  override_options: ['cpp_std=c++17', 'optimization=1'],
)

subdir('platform')

base_dep = declare_dependency(
  dependencies: [glib, jansson, runtime_dep],
  link_with: static_library('base',
    'csv.c',
    'cutaway.c',
    'elements.c',
    'files.c',
    'folders.c',
    'i18n.c',
    'json_text.c',
    'level_json.c',
    'looks.c',
    'model/assembly.c',
    'model/collision.c',
    'model/gltf.cpp',
    'model/gltf_accessor.cpp',
    'model/gltf_file.cpp',
    'model/model.c',
    'model/obj.cpp',
    'model/polygon.c',
    'model/quake/brushes.c',
    'model/quake/contents.c',
    'model/quake/geometry.c',
    'model/quake/liquids.c',
    'model/quake/map.c',
    'model/quake/movers.c',
    'model/quake/patches.c',
    'model/quake/read.c',
    'model/quake/reader.c',
    'model/quake/tokens.c',
    'names.c',
    'runtime.c',
    'sharing.c',
    'stealth.c',
    'storeys.c',
    'units.c',
    'wires.c',
    platform_source,
    c_args: [
      '-DBUILD_DIR="@0@"'.format(meson.project_build_root()),
      '-DDATA_DIR="@0@"'.format(get_option('datadir')),
      '-DLOCALE_DIR="@0@"'.format(get_option('localedir')),
      '-DPREFIX="@0@"'.format(get_option('prefix')),
      '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
    ],
    cpp_args: ['-ffp-contract=off', '-Wno-missing-field-initializers'],
    dependencies: [glib, jansson, runtime_dep, model_libraries],
    link_with: tinygltf,
    override_options: ['cpp_std=c++17'],
  ),
)

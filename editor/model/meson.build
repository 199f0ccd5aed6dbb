# Compiled in from their headers, so that a level with no models loads nothing for them.
model_libraries = []
foreach name : ['tinygltf', 'nlohmann_json', 'tinyobjloader']
  model_libraries += dependency(name, include_type: 'system').partial_dependency(compile_args: true)
endforeach
tinygltf = static_library('tinygltf', 'tinygltf.cpp',
  dependencies: model_libraries,
  include_directories: '..',
  override_options: ['cpp_std=c++17', 'optimization=1'],
)

model_dep = declare_dependency(
  dependencies: base_dep,
  link_with: static_library('model',
    'assembly.c',
    'collision.c',
    'gltf.cpp',
    'gltf_accessor.cpp',
    'gltf_file.cpp',
    'model.c',
    'obj.cpp',
    'polygon.c',
    'quake/brushes.c',
    'quake/contents.c',
    'quake/geometry.c',
    'quake/liquids.c',
    'quake/map.c',
    'quake/movers.c',
    'quake/patches.c',
    'quake/read.c',
    'quake/reader.c',
    'quake/tokens.c',
    cpp_args: ['-ffp-contract=off', '-Wno-missing-field-initializers'],
    dependencies: [base_dep, model_libraries],
    link_with: tinygltf,
    override_options: ['cpp_std=c++17'],
  ),
)

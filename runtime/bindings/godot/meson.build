# The addon's library. It reads XML through Godot, so it takes nothing of libxml2 from the runtime.
godot = find_program(get_option('godot'))
godot_sources = files(
  'behaviours.c', 'classes.c', 'enemy.c', 'engine.c', 'events.c', 'extension.c', 'fields.c',
  'finder.c', 'inputs.c', 'level.c', 'loader.c', 'nodes.c', 'overlay.c', 'player.c',
  'questions.c', 'saving.c', 'scenes.c', 'space.c', 'world.c', 'xml.c',
)

# Godot writes its header into the folder that it runs in.
godot_generated = [custom_target(
  output: 'gdextension_interface.h',
  command: ['env', '-C', '@OUTDIR@', godot.full_path(), '--headless', '--quiet', '--dump-gdextension-interface'],
)]
foreach kind, output : {'godot': 'glue.c', 'godot-header': 'glue.h'}
  godot_generated += custom_target(
    input: godot_sources,
    output: output,
    depfile: output + '.d',
    depend_files: declare_sources,
    command: [declare, kind, '@OUTPUT@', header_folder, '@INPUT@'],
  )
endforeach

godot_library = shared_library('ronda_godot', godot_sources, godot_generated,
  c_args: '-Wno-strict-prototypes', # Godot's header has one that is not.
  dependencies: libm,
  gnu_symbol_visibility: 'hidden',
  include_directories: public_headers,
  link_args: ['-Wl,--exclude-libs,ALL', '-static-libgcc'],
  link_with: libronda.get_static_lib(),
  name_prefix: '',
)

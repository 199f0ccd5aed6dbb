# Each binding has declarations made from the public headers. Lua's and C#'s become one file each,
# for a game to copy.
declare = [find_program('python3'), '-B', files('declare/main.py')]
declare_sources = files(
  'declare/api.py', 'declare/csharp.py', 'declare/headers.py', 'declare/javascript.py',
  'declare/lua.py', 'declare/wasm.py', 'declare/godot.py', 'declare/godot_classes.py',
  'declare/godot_help.py',
)
header_folder = meson.current_source_dir() / '../include/ronda'

lua_binding = custom_target(
  input: files(
    'lua/level.lua', 'lua/memory.lua', 'lua/net.lua', 'lua/reader.lua', 'lua/recording.lua',
    'lua/ronda.lua', 'lua/values.lua', 'lua/behaviour.lua', 'lua/world.lua',
  ),
  output: 'ronda.lua',
  depfile: 'ronda.lua.d',
  depend_files: declare_sources,
  command: [declare, 'lua', '@OUTPUT@', header_folder, '@INPUT@'],
  install: true,
  install_dir: get_option('datadir') / 'lua/5.1',
)

csharp_binding = custom_target(
  input: files(
    'csharp/Callbacks.cs', 'csharp/Element.cs', 'csharp/Enemies.cs', 'csharp/Field.cs',
    'csharp/Level.cs', 'csharp/LevelReader.cs', 'csharp/NativeObject.cs', 'csharp/Net.cs',
    'csharp/Queries.cs', 'csharp/Recording.cs', 'csharp/Text.cs', 'csharp/Values.cs',
    'csharp/World.cs',
  ),
  output: 'Ronda.cs',
  depfile: 'Ronda.cs.d',
  depend_files: declare_sources,
  command: [declare, 'csharp', '@OUTPUT@', header_folder, '@INPUT@'],
  install: true,
  install_dir: get_option('datadir') / 'ronda/csharp',
)

js_declarations = custom_target(
  output: 'declarations.js',
  depfile: 'declarations.js.d',
  depend_files: declare_sources,
  command: [declare, 'javascript', '@OUTPUT@', header_folder],
)

if get_option('godot') != ''
  subdir('godot')
endif

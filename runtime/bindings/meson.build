# Each binding becomes one file for a game to copy, with declarations made from the public headers.
declare = find_program('declare.py')
header_folder = meson.current_source_dir() / '../include/ronda'

lua_binding = custom_target(
  input: 'lua/ronda.lua',
  output: 'ronda.lua',
  depfile: 'ronda.lua.d',
  command: [declare, 'lua', '@OUTPUT@', header_folder, '@INPUT@'],
  install: true,
  install_dir: get_option('datadir') / 'lua/5.1',
)

csharp_binding = custom_target(
  input: files(
    'csharp/Level.cs',
    'csharp/LevelReader.cs',
    'csharp/Recording.cs',
    'csharp/Values.cs',
    'csharp/World.cs',
  ),
  output: 'Ronda.cs',
  depfile: 'Ronda.cs.d',
  command: [declare, 'csharp', '@OUTPUT@', header_folder, '@INPUT@'],
  install: true,
  install_dir: get_option('datadir') / 'ronda/csharp',
)

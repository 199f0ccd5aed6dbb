install_data('levels/fortress.ronda', 'levels/harbour.ronda', 'levels/museum.ronda',
  install_dir: get_option('datadir') / 'ronda' / 'examples',
)

sdl2 = dependency('sdl2', version: '>= 2.0.18', include_type: 'system', required: false, disabler: true)
sneak = executable('sneak', 'sdl2/draw.c', 'sdl2/game.c', 'sdl2/main.c',
  dependencies: [ronda_dep, sdl2, libm],
)

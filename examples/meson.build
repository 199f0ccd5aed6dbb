install_data(
  'levels/boss.jsonl',
  'levels/boss.ronda',
  'levels/defence.ronda',
  'levels/fortress.ronda',
  'levels/harbour.ronda',
  'levels/infighting.jsonl',
  'levels/infighting.ronda',
  'levels/keep.jsonl',
  'levels/keep.obj',
  'levels/keep.ronda',
  'levels/museum.ronda',
  'levels/platformer.ronda',
  install_dir: get_option('datadir') / 'ronda' / 'examples',
)

recorder = executable('recorder',
  'recorder/boss.c', 'recorder/bot.c', 'recorder/infighting.c', 'recorder/keep.c',
  'recorder/main.c',
  dependencies: [ronda_dep, libm],
)
run_target('record-examples', command: [files('recorder/record.sh'), ronda, recorder])

sdl2 = dependency('sdl2', version: '>= 2.0.18', include_type: 'system', required: false, disabler: true)
sneak = executable('sneak', 'sdl2/draw.c', 'sdl2/game.c', 'sdl2/main.c', 'sdl2/paint.c',
  dependencies: [ronda_dep, sdl2, libm],
)

extensions = []
foreach name : ['claim', 'state', 'brain', 'leaf', 'stage']
  extensions += executable('extend-' + name, 'extend/main.c', 'extend' / name + '.c',
    dependencies: [ronda_dep, libm],
  )
endforeach

subdir('server')

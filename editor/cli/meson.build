cli_sources = files('command.c', 'main.c', 'report.c')
commands = []
foreach name : ['check', 'export', 'format', 'simulate', 'render', 'merge', 'import', 'route', 'analyze']
  if fs.exists(name + '.c')
    cli_sources += files(name + '.c')
    commands += 'COMMAND(@0@)'.format(name)
  endif
endforeach

ronda = executable('ronda', cli_sources,
  c_args: '-DCOMMANDS=' + ' '.join(commands),
  dependencies: [editor_deps, json_glib],
  install: true,
)

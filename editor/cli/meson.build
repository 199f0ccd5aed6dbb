cli_sources = files(
  'analyze.c',
  'check.c',
  'command.c',
  'export.c',
  'format.c',
  'import.c',
  'look.c',
  'main.c',
  'merge.c',
  'playing.c',
  'render.c',
  'report.c',
  'route.c',
  'segments.c',
  'simulate.c',
  'tune.c',
)

ronda = executable('ronda', cli_sources, program_resources, dependencies: editor_deps, install: true)

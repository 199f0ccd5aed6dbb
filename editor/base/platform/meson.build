# `program_resources` go into each program: on Windows, its icon, version and manifest.
if host_machine.system() != 'windows'
  platform_source = files('posix.c')
  program_resources = []
  subdir_done()
endif

platform_source = files('windows.c', 'windows_desktop.c')
icon_sizes = []
foreach size : ['16', '24', '32', '48', '64', '256']
  icon_sizes += custom_target(
    input: '../../data/org.ronda.Editor.svg',
    output: size + '.png',
    command: [find_program('rsvg-convert'), '-w', size, '-o', '@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  input: icon_sizes,
  output: 'ronda.ico',
  command: [find_program('icotool'), '--create', '-o', '@OUTPUT@', '@INPUT@'],
)
program_resources = import('windows').compile_resources(
  configure_file(input: 'program.rc.in', output: 'program.rc', configuration: {
    'NUMBERS': meson.project_version().replace('.', ','),
    'VERSION': meson.project_version(),
  }),
  depend_files: 'program.manifest',
  depends: icon,
  include_directories: include_directories('.'),
)

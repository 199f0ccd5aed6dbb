check = dependency('check', version: '>= 0.15', include_type: 'system')

# On Windows, tests/windows/run.py puts the packaged program on the path.
on_windows = host_machine.system() == 'windows'
ronda_program = '-DRONDA_PROGRAM="@0@"'.format(on_windows ? 'ronda.exe' : ronda.full_path())

# A folder's tests are one program: executable(NAME, FILES, dependencies: [test_dep, ...]).
test_dep = declare_dependency(
  compile_args: on_windows ? '-Wno-format' : [], # check.h names a printf older than it uses.
  dependencies: [level_dep, check],
  include_directories: include_directories('.'),
  link_with: static_library('support', 'support/helpers.c', 'support/main.c',
    c_args: [
      ronda_program,
      '-DSANITIZED=@0@'.format(get_option('b_sanitize') == 'none' ? 0 : 1),
      '-DSOURCE_DIR="@0@"'.format(meson.project_source_root()),
    ],
    dependencies: [level_dep, check],
  ),
)

# Meson counts programs, so tests that need RONDA_SHARED are programs of their own, with this.
shared_test_dep = declare_dependency(dependencies: test_dep, sources: files('support/shared.c'))

# A program's entry: test(NAME, PROGRAM, kwargs: test_options).
test_options = {
  'depends': ronda,
  'env': {
    'GIO_USE_VFS': 'local',
    'G_SLICE': 'always-malloc',
    'LANGUAGE': '',
    'LC_ALL': 'C.UTF-8',
    'LSAN_OPTIONS': 'print_suppressions=0:suppressions=@0@/support/leaks.txt'.format(meson.current_source_dir()),
    'XDG_STATE_HOME': meson.current_build_dir() / 'state',
  },
  'timeout': 900,
}

subdir('runtime')
subdir('base')
subdir('document')
subdir('cli')
if on_windows
  subdir('windows')
  subdir_done()
endif
subdir('mind')
subdir('asking')
subdir('control')
subdir('crowd')
subdir('snapshot')
subdir('net')
subdir('hardening')
subdir('moving')
subdir('flight')
subdir('units')
subdir('nav')
subdir('paths')
subdir('model')
subdir('bake')
subdir('floors')
subdir('senses')
subdir('stealth')
subdir('analysis')
subdir('audit')
subdir('import')
subdir('play')
subdir('edit')
subdir('tune')
subdir('waves')
subdir('tools')
subdir('draw')
subdir('limits')
subdir('data')
subdir('po')
subdir('examples')
subdir('server')
subdir('manual')
subdir('bindings')
subdir('godot')
subdir('web')
subdir('packaging')
subdir('ui')
subdir('panels')
subdir('gui')
subdir('fuzz')
subdir('compatibility')

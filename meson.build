project('ronda', 'c',
  version: '0.2.0',
  license: 'MIT',
  meson_version: '>= 1.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=release'],
)

cc = meson.get_compiler('c')

# Fusing a multiply with an add would give other bits on other processors.
add_project_arguments(
  cc.get_supported_arguments(
    '-ffp-contract=off', '-fno-math-errno', '-Wshadow', '-Wstrict-prototypes',
    '-Wmissing-prototypes', '-Wvla', '-Wno-missing-field-initializers',
  ),
  '-DRONDA_VERSION="@0@"'.format(meson.project_version()),
  language: 'c',
)

# Unoptimised, MinGW would call a sqrt of its own, which rounds twice.
if host_machine.system() == 'windows' and cc.get_id() == 'gcc'
  add_project_arguments('-Dsqrt=__builtin_sqrt', language: 'c')
endif

subdir('runtime')
if not meson.is_subproject()
  subdir('runtime/bindings')
endif
if get_option('editor') and not meson.is_subproject()
  assert(get_option('xml'), 'The editor reads XML: give -Deditor=false with -Dxml=false')
  foreach folder : ['runtime/bindings/js', 'po', 'editor', 'schemas', 'examples']
    subdir(folder)
  endforeach
  if get_option('tests')
    subdir('tests')
  endif
endif

to_prefix = []
foreach part : get_option('libdir').split('/')
  to_prefix += '..'
endforeach

foreach name : ['ronda-config.cmake', 'ronda-config-version.cmake']
  configure_file(input: name + '.in', output: name,
    configuration: {
      'BIN_DIR': get_option('bindir'),
      'INCLUDE_DIR': get_option('includedir'),
      'STATIC_NEEDS': get_option('xml') ? 'xml2;m' : 'm',
      'TO_PREFIX': '/'.join(to_prefix),
      'VERSION': meson.project_version(),
    },
    install_dir: get_option('libdir') / 'cmake/ronda',
    install_tag: 'devel',
  )
endforeach

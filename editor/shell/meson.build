# Man pages and completion. Both come from the programs' own --help, so neither can fall behind.
man_pages = []
foreach program : meson.can_run_host_binaries() ? [ronda, ronda_editor] : []
  man_pages += custom_target(
    output: program.name() + '.1',
    command: [find_program('man_page.py'), program],
    capture: true,
    install: true,
    install_dir: get_option('mandir') / 'man1',
  )
endforeach

install_data('ronda.bash', rename: 'ronda', install_dir: data_dir / 'bash-completion/completions')

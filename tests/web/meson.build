# Only so that the linter knows how to compile this, which other compilers build.
static_library('portable', '../cross/play.c', dependencies: ronda_dep)

if web
  test('web', find_program('run.sh'),
    args: meson.project_build_root(),
    kwargs: test_options + {'depends': [ronda, ronda_wasm, web_player, extensions]},
  )
endif

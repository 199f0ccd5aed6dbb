fontconfig_leaks = {
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=@0@/leaks.txt'.format(meson.current_source_dir()),
}

test('draw',
  executable('draw',
    'pixels.c',
    'test_cache.c',
    'test_raster.c',
    'test_render.c',
    'test_scene.c',
    dependencies: [test_dep, draw_dep],
  ),
  kwargs: test_options + {'env': test_options['env'] + fontconfig_leaks},
)

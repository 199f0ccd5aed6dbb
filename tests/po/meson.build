test('po', find_program('python3'),
  args: ['-B', files('test_po.py'), '-v'],
  depends: [ronda, catalogues],
  env: {'RONDA_BUILD': meson.project_build_root()},
  timeout: 300,
)

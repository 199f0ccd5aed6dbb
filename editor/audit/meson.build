audit_dep = declare_dependency(
  dependencies: [analysis_dep, bake_dep],
  link_with: static_library('audit',
    'audit.c',
    'collapses.c',
    'expectations.c',
    'waves.c',
    dependencies: [analysis_dep, bake_dep],
  ),
)

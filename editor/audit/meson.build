audit_dep = declare_dependency(
  dependencies: analysis_dep,
  link_with: static_library('audit',
    'audit.c',
    'expectations.c',
    dependencies: analysis_dep,
  ),
)

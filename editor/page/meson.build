page_dep = declare_dependency(
  dependencies: [document_dep, draw_dep],
  link_with: static_library('page', 'page.c', 'plans.c',
    dependencies: [document_dep, draw_dep],
  ),
)

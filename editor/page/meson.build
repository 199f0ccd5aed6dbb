page_dep = declare_dependency(
  dependencies: [document_dep, draw_dep],
  link_with: static_library('page',
    'album.c', 'chart.c', 'marks.c', 'page.c', 'patrols.c', 'way.c',
    dependencies: [document_dep, draw_dep],
  ),
)

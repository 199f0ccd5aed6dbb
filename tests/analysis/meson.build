plain = static_library('plain', 'plain.c',
  dependencies: analysis_dep,
  include_directories: include_directories('..'),
)

test('analysis',
  executable('analysis', 'answers.c', 'command.c', 'coverage.c', 'random.c', 'support.c',
    dependencies: [test_dep, analysis_dep, json_glib],
    link_with: plain,
  ),
  kwargs: test_options,
)

executable('bench-analysis', 'bench.c', dependencies: analysis_dep, link_with: plain)

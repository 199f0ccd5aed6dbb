plain = static_library('plain', 'plain.c',
  dependencies: analysis_dep,
  include_directories: include_directories('..'),
)

test('analysis',
  executable('analysis', 'answers.c', 'attacker.c', 'command.c', 'coverage.c', 'heights.c',
    'random.c', 'refute.c', 'refute_models.c', 'side.c', 'stealth.c', 'storeys.c', 'support.c',
    'ways.c',
    # The plain solver is slow on purpose, and far slower under sanitizers.
    c_args: '-DLEVELS=@0@'.format(get_option('b_sanitize') == 'none' ? 200 : 20),
    dependencies: [test_dep, analysis_dep, replay_dep],
    link_with: plain,
  ),
  suite: 'slow',
  kwargs: test_options,
)

test('analysis-real',
  executable('test-analysis-real', 'real_levels.c', 'support.c',
    dependencies: [shared_test_dep, analysis_dep, replay_dep],
  ),
  kwargs: test_options,
)

executable('bench-analysis', 'bench.c', dependencies: analysis_dep, link_with: plain)

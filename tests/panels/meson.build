# What the panels work out without a display. The widgets themselves are tried in tests/gui.
test('panels',
  executable('panels', 'contents.c', 'fights.c', 'finding.c', 'numbers.c', 'subject.c',
    dependencies: [test_dep, ui_dep],
  ),
  kwargs: test_options,
)
executable('bench-panels', 'bench_panels.c', dependencies: ui_dep)

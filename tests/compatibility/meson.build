test('compatibility',
  executable('test-compatibility', 'kept.c', dependencies: [test_dep, replay_dep]),
  kwargs: test_options,
)

hashes = find_program('hashes.sh')
resume = executable('resume', 'resume.c', dependencies: level_dep)
test('hashes', hashes, args: [ronda, resume], kwargs: test_options)
run_target('pin-hashes', command: [hashes, ronda, resume, '--record'])

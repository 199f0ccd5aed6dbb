# For tests/bench/bench_frames.py.
executable('frames', 'frames.c', dependencies: ui_dep)

"""run.py EDITOR RONDA PRELOAD: runs each test_*.py beside it, on a desktop of its own."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

AT_ONCE = 3  # A test spends much of its time waiting.


def run(test):
    result = subprocess.run([sys.executable, "-B", test, "-v"], stdout=subprocess.PIPE,
                            stderr=subprocess.STDOUT, text=True)
    print(result.stdout, flush=True)
    return result.returncode


editor, ronda, preload = map(os.path.abspath, sys.argv[1:])
os.environ.update(RONDA_EDITOR=editor, RONDA_PROGRAM=ronda, RONDA_PRELOAD=preload)
tests = sorted(Path(__file__).parent.glob("test_*.py"), key=lambda test: -test.stat().st_size)
with ThreadPoolExecutor(AT_ONCE) as pool:
    sys.exit(any(list(pool.map(run, tests))))

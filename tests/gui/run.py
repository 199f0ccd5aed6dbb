"""run.py EDITOR RONDA: runs each test_*.py beside it, in a process and on a desktop of its own."""

import os
import subprocess
import sys
from pathlib import Path

editor, ronda = map(os.path.abspath, sys.argv[1:])
os.environ.update(RONDA_EDITOR=editor, RONDA_PROGRAM=ronda)
statuses = [subprocess.run([sys.executable, "-B", test, "-v"]).returncode
            for test in sorted(Path(__file__).parent.glob("test_*.py"))]
sys.exit(any(statuses))

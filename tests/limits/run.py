"""Tries each limit of docs/reference/limits.md, and one past it: run.py RONDA [--quick] [NAME...]

`ronda` runs under a cap on memory and on processor time, and must stay within both either way.
"""
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from cases import CASES, MIB

QUICK_CAPS = (512 * MIB, 20)
COSTLY_CAPS = (6144 * MIB, 180)


def run_capped(command, caps):
    """The exit status, what was printed, and the resources used."""
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (caps[0], caps[0]))
        resource.setrlimit(resource.RLIMIT_CPU, (caps[1], caps[1]))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))

    Path("stdin").touch()
    with open("stdin", "rb") as given, open("printed", "wb") as printed:
        process = subprocess.Popen(command, stdin=given, stdout=printed, stderr=printed,
                                   preexec_fn=cap, env={**os.environ, "LC_ALL": "C.UTF-8",
                                                        "LANGUAGE": ""})
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
    return process.returncode, Path("printed").read_text(), usage


def holds(ronda, case, past):
    with tempfile.TemporaryDirectory(prefix="ronda-limits-") as folder:
        os.chdir(folder)
        words = case.prepare(case.most + past)
        command = [ronda, *words.split()] if isinstance(words, str) else words
        status, printed, usage = run_capped(command, COSTLY_CAPS if case.costly else QUICK_CAPS)
        os.chdir("/")
    felt = case.says(printed, case.most + past) if callable(case.says) else case.says in printed
    good = status == (case.status if past else 0) and felt == past
    print(f"{'ok    ' if good else 'FAILED'} {case.name:24} {case.most + past:>22,}"
          f"{usage.ru_utime + usage.ru_stime:8.2f} s{usage.ru_maxrss // 1024:6} MiB", flush=True)
    if not good:
        print(f"       exit status {status}: {printed[:600]}")
    return good


def main():
    ronda = Path(sys.argv[1]).resolve()
    os.environ["RONDA_BUILD"] = str(ronda.parents[2])
    names = [name for name in sys.argv[2:] if name != "--quick"]
    if unknown := set(names) - {case.name for case in CASES}:
        sys.exit(f"limits: there is no “{unknown.pop()}”; there are: "
                 + ", ".join(case.name for case in CASES))
    results = [holds(ronda, case, past) for case in CASES for past in (False, True)
               if (not names or case.name in names) and not (case.costly and "--quick" in sys.argv)]
    sys.exit(not all(results))


if __name__ == "__main__":
    main()

"""Runs a command, and writes its seconds and the peak memory of its largest process. Linux only.

    python launcher.py REPORT COMMAND...

A process starts with its parent's peak memory as its own, so this small one stands between them.
"""

import ctypes
import os
import resource
import signal
import sys
from contextlib import suppress
from time import perf_counter

ADOPT_ORPHANS = 36  # PR_SET_CHILD_SUBREAPER: a process counts only if someone waits for it

if __name__ == "__main__":
    report, *command = sys.argv[1:]
    ctypes.CDLL(None).prctl(ADOPT_ORPHANS, 1, 0, 0, 0)
    started = perf_counter()
    child = os.posix_spawnp(command[0], command, os.environ)
    signal.signal(signal.SIGTERM, lambda number, _: os.kill(child, number))
    _, status = os.waitpid(child, 0)
    seconds = perf_counter() - started
    with suppress(ChildProcessError):
        while True:
            os.wait()
    kibibytes = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
    with open(report, "w") as stream:  # noqa: PTH123  (pathlib would make this process larger)
        print(seconds, kibibytes * 1024 / 1e6, file=stream)
    sys.exit(os.waitstatus_to_exitcode(status))

"""Kills the processes that a runner's jobs started, including those that detached.

Run as a script, it cleans up after a runner that was killed: `launcher.py` executes it with the
runner's directory as the argument. It imports nothing of liftgui, which may not be on `sys.path`.
"""

import shutil
import sys
from collections.abc import Set
from contextlib import suppress

import psutil

# Every job has this environment variable. Its value is the runner's directory.
MARKER_VARIABLE = "LIFTGUI_RUN"


def kill_marked_processes(directory: str, ignored_pids: Set[int] = frozenset()) -> None:
    """Kill every process whose `MARKER_VARIABLE` is `directory`, until none is left."""
    while processes := _find_marked_processes(directory, ignored_pids):
        for process in processes:
            with suppress(psutil.Error):
                process.kill()


def _find_marked_processes(directory: str, ignored_pids: Set[int]) -> list[psutil.Process]:
    processes = []
    for pid in set(psutil.pids()) - ignored_pids:
        with suppress(psutil.Error, OSError):
            process = psutil.Process(pid)
            if process.environ().get(MARKER_VARIABLE) == directory:
                processes.append(process)
    return processes


if __name__ == "__main__":
    kill_marked_processes(sys.argv[1])
    shutil.rmtree(sys.argv[1], ignore_errors=True)

"""The thread policy: three rules that keep the window smooth and safe while workers run.

1. Threads take turns at the GIL more often than by default, or a busy worker starves the window.
2. A worker that reports progress waits while the window paints. Otherwise each of a frame's many
   calls into Qt would queue for the GIL.
3. The cyclic collector is off while any task runs, as it could destroy widgets on a worker's
   thread.
"""

import gc
import sys
from threading import RLock

SWITCH_INTERVAL = 0.0005  # seconds

paint_lock = RLock()
_running_tasks: set[object] = set()


def shorten_switch_interval() -> None:
    sys.setswitchinterval(SWITCH_INTERVAL)


def task_started(task: object) -> None:
    gc.disable()
    _running_tasks.add(task)


def task_ended(task: object) -> None:
    _running_tasks.discard(task)


def resume_collector_if_idle() -> None:
    """Call this on the window's thread, so that it cannot race with `task_started`."""
    if not _running_tasks:
        gc.enable()

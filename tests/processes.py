"""Real child processes, for the tests."""

import os
import subprocess
import sys
import time

import psutil
import pytest

LIFTGUI = [sys.executable, "-m", "liftgui"]

# Writes its process number to a file, then never ends.
SPINNER = "import os, pathlib\npathlib.Path({!r}).write_text(str(os.getpid()))\nwhile True: pass"
NO_DISPLAY = dict.fromkeys(("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM", "XDG_RUNTIME_DIR"))

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def liftgui(*arguments, text="", environment=None, **options):
    """A variable set to None is removed from the environment."""
    wanted = os.environ | {"PYTHONIOENCODING": "utf-8"} | (environment or {})
    merged = {name: value for name, value in wanted.items() if value is not None}
    command = [*LIFTGUI, *map(str, arguments)]
    return subprocess.run(
        command,
        input=text,
        env=merged,
        capture_output=True,
        encoding="utf-8",
        timeout=120,
        **options,
    )


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def has_started(record):
    return record.exists() and bool(record.read_text())

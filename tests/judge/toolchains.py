import ctypes
import os
import re
import subprocess
import sys
from functools import cache
from pathlib import Path

import pytest

from liftgui.judge.compilers.languages import language_of
from liftgui.judge.compilers.tools import find_tool

IS_WINE = sys.platform == "win32" and hasattr(ctypes.windll.ntdll, "wine_get_version")

AMPLE_SECONDS = 20  # With this limit, a right program passes on however slow a machine.
FAST_JAVAC_FLAGS = "-J-XX:+UseSerialGC -J-XX:TieredStopAtLevel=1"  # They shorten its startup.

sanitized = pytest.mark.skipif(sys.platform == "win32", reason="MinGW has no sanitizers")
timed = pytest.mark.skipif(IS_WINE, reason="Wine does not time other processes")


def get_toolchain_mark(name, is_installed):
    """Return `slow`, or `skip` if the toolchain is missing and LIFTGUI_EVERY_LANGUAGE is unset."""
    if is_installed or os.environ.get("LIFTGUI_EVERY_LANGUAGE"):
        return pytest.mark.slow
    return pytest.mark.skip(reason=f"{name} is not installed")


def needs(name):
    """Return the mark of a test that needs the toolchain for the file `name`."""
    language = language_of(Path(name))
    return get_toolchain_mark(language.name, is_installed=bool(find_tool(language.tools)))


@cache
def get_java_version():
    """Return the major version of javac, or 0 if it is not installed."""
    if not (javac := find_tool(["javac"])):
        return 0
    output = subprocess.check_output([javac, "-version"], text=True, stderr=subprocess.STDOUT)
    return int(re.search(r"javac (\d+)", output)[1])


def debugged(compiler):
    is_installed = bool(find_tool(["gdb"]) and find_tool([compiler]))
    return get_toolchain_mark(f"gdb or {compiler}", is_installed)

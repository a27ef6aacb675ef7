"""Starting Qt, with advice in place of an abort when a display or a library is missing."""

import builtins
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
lazy import subprocess

lazy from PySide6.QtCore import QLibraryInfo, QtMsgType, qInstallMessageHandler

from liftgui.core.errors import UserError
from liftgui.core.message import verbatim

INSTALL_ADVICE = (
    "On Debian or Ubuntu, `sh resources/run.sh` installs Qt's system libraries; elsewhere, "
    "ask your package manager which package has the file."
)


@contextmanager
def loading_qt() -> Iterator[None]:
    """Turn a failure to import Qt, or to make its application, into a clear error."""
    try:
        previous = qInstallMessageHandler(_exit_if_fatal)
        try:
            yield
        finally:
            qInstallMessageHandler(previous)
    except ImportError as error:
        raise UserError(verbatim(f"Qt cannot be loaded: {error}. {INSTALL_ADVICE}")) from None
    # PySide's import hook reads the source of every module, for options that liftgui never uses.
    builtins.__import__ = getattr(builtins, "__orig_import__", __import__)


def _exit_if_fatal(kind: QtMsgType, _context: object, _text: str) -> None:
    if kind == QtMsgType.QtFatalMsg:  # Qt aborts as soon as this returns.
        print(f"liftgui: {_why_no_window()}", file=sys.stderr, flush=True)
        os._exit(2)


def _why_no_window() -> str:
    platform = os.environ.get("QT_QPA_PLATFORM")
    wants_x11 = platform == "xcb" and not os.environ.get("WAYLAND_DISPLAY")
    if platform and not wants_x11:
        return (
            f"QT_QPA_PLATFORM is {platform!r}, but Qt cannot start that platform here. "
            "Unset the variable, and Qt will choose one."
        )
    if os.environ.get("DISPLAY") and (missing := _missing_libraries()):
        return f"Qt needs {', '.join(missing)}. {INSTALL_ADVICE}"
    return (
        "there is no display to open the window on. Run it from a desktop (over ssh, add -X), "
        "or use `liftgui solve`, `check` or `export`, which need none."
    )


def _missing_libraries() -> list[str]:
    """Ask ldd which libraries are missing, as Qt blames xcb-cursor for any of them."""
    plugin = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath), "platforms/libqxcb.so")
    if not plugin.exists():
        return []
    listing = subprocess.run(["ldd", plugin], capture_output=True, text=True).stdout
    return sorted(set(re.findall(r"(\S+) => not found", listing)))

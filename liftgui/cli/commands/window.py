"""`liftgui [FILE]`: the window."""

import gc
from argparse import Namespace
from pathlib import Path

lazy from PySide6.QtCore import Qt
lazy from PySide6.QtWidgets import QApplication

from liftgui.cli.signals import ending_signals
from liftgui.qt.startup import loading_qt
lazy from liftgui.gui.main_window import open_window
lazy from liftgui.qt.signals import handling_signals


def run(arguments: Namespace) -> int:
    # Launch makes many objects that last, so the collector would only waste time on them.
    # The window's first task turns it on again, as it ends.
    gc.disable()
    with loading_qt():
        application = QApplication(["liftgui"])

    window = open_window(Path(arguments.file) if arguments.file else None)
    gc.freeze()
    application.commitDataRequest.connect(
        window.quitting.end_session, Qt.ConnectionType.DirectConnection
    )
    with handling_signals(ending_signals(), window.quitting.interrupt):
        return application.exec()

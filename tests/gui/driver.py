"""Drives the real window as a person does: by keys, clicks, menus and dialogs."""

import gc
import threading
import time
import warnings
from contextlib import contextmanager

from PySide6.QtCore import QEvent, QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QAction, QDragEnterEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit, QMessageBox

from liftgui.core.message import Message
from liftgui.gui.cases.sort_filter_model import CASE
from liftgui.gui.main_window import open_window
from liftgui.qt.translation import say

LEFT = Qt.MouseButton.LeftButton
FROGS = "9 5\n12 2\n48 34\n30 1\n0 0\n"


class WindowDriver:
    """A person at the window, who waits for the workers after each action."""

    def __init__(self, folder, file=None):
        self.folder = folder
        self.window = open_window(file)
        if not self.window.settings.geometry():
            self.window.resize(1280, 720)  # Qt's offscreen platform has a far smaller screen.
        self.focus_window()
        self.wait()

    @property
    def tab(self):
        return self.window.tabs.current

    @property
    def viewer(self):
        return self.tab.viewer

    @property
    def player(self):
        return self.viewer.player

    @property
    def answer(self):
        return self.viewer.answer.headline.text()

    @property
    def caption(self):
        return self.viewer.caption.text()

    @property
    def notice(self):
        return self.window.status.notice.text()

    @property
    def error_labels(self):
        return [each.text() for each in self.tab.form.error_labels if each.isVisible()]

    @property
    def typed(self):
        return [edit.text() for edit in self.tab.form.edits]

    def column(self, index):
        model = self.tab.table.model
        return [model.index(row, index).data() for row in range(model.rowCount())]

    def until(self, condition):
        deadline, interval = time.monotonic() + 60, 0.001
        QApplication.processEvents()
        while not condition():
            assert time.monotonic() < deadline, "waited in vain"
            time.sleep(interval)  # Unlike Qt's own waits, this lets the workers run.
            interval = min(1.1 * interval, 0.02)  # Frequent polling takes CPU time from a long job.
            QApplication.processEvents()

    def wait(self):
        self.until(lambda: not self.window.workers.busy())
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def settle(self):
        """Wait for the layouts, whose changes climb by one widget in each turn of the loop."""
        for _ in range(8):
            self.wait()

    def focus_window(self):
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)

    def file(self, text, name="cases.in"):
        (self.folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return self.folder / name

    def open(self, text, name="cases.in"):
        path = self.file(text, name)
        self.press("Ctrl+O")
        self.pick(path)
        return path

    def drop(self, *paths, text=""):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
        if text:
            data.setText(text)
        drag = Qt.DropAction.CopyAction, data, LEFT, Qt.KeyboardModifier.NoModifier
        point = QPointF(self.window.rect().center())
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Older Qt has only the deprecated constructors.
            events = QDragEnterEvent(point.toPoint(), *drag), QDropEvent(point, *drag)
        for event in events:
            QApplication.sendEvent(self.window.windowHandle(), event)
        self.wait()

    def choose_row(self, position):
        view = self.tab.table.view
        self.click(view.viewport(), view.visualRect(view.model().index(position, CASE)).center())

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.menu("Paste Cases")

    def press(self, *keys):
        for key in keys:
            QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(key))
            self.wait()

    def type(self, field, text):
        field.setFocus()
        field.selectAll()
        QTest.keyClicks(field, text)
        self.wait()

    def click(self, widget, *position):
        QTest.mouseClick(widget, LEFT, Qt.KeyboardModifier.NoModifier, *position)
        self.wait()

    def action(self, text):
        actions = self.window.findChildren(QAction)
        return next(action for action in actions if action.text().replace("&", "") == text)

    def menu(self, text):
        assert self.action(text).isEnabled()
        self.action(text).trigger()
        self.wait()

    def dialog(self, kind=QMessageBox):
        return next((each for each in self.window.findChildren(kind) if each.isVisible()), None)

    def pick(self, path):
        dialog = self.dialog(QFileDialog)
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)  # That question would block.
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()
        self._after_dialog()

    def reply(self, text):
        """Press a button of the message box, and return what the box said."""
        box = self.dialog()
        said = box.text()
        next(each for each in box.buttons() if each.text().replace("&", "") == text).click()
        self._after_dialog()
        return said

    def _after_dialog(self):
        self.wait()
        if self.window.isVisible() and not self.dialog(QDialog):
            self.focus_window()

    def point(self, **wanted):
        """Return a pixel of the scene at which the pointer finds this spot."""
        scene = self.viewer.scene
        frame, size = scene.frame(), scene.viewport().rect()
        pixels = (
            QPoint(x, y) for x in range(0, size.width(), 8) for y in range(0, size.height(), 8)
        )
        return next(
            pixel
            for pixel in pixels
            if wanted.items()
            <= scene.picture.spot(frame, scene.mapToScene(pixel))._asdict().items()
        )

    def click_place(self, place):
        self.click(self.viewer.scene.viewport(), self.point(place=place, field=None, on_body=False))

    def drag(self, start, end):
        viewport, none = self.viewer.scene.viewport(), Qt.KeyboardModifier.NoModifier
        QTest.mousePress(viewport, LEFT, none, start)
        QTest.mouseMove(viewport, end)
        QTest.mouseRelease(viewport, LEFT, none, end)
        self.wait()

    def leave(self):
        self.window.sharing.exporter.cancel()
        while self.window.isVisible():
            box = self.dialog()
            if box and any(each.text() == say(Message("Discard")) for each in box.buttons()):
                self.reply(say(Message("Discard")))
            elif dialog := self.dialog(QDialog):
                dialog.reject()
            else:
                self.window.close()
            self.wait()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()


@contextmanager
def held_up(worker):
    """Make the worker's later jobs wait until the block ends."""
    gate = threading.Event()
    worker.run("", lambda _: gate.wait(30), lambda _: None)
    try:
        yield
    finally:
        gate.set()


def checking(user, source, name="mine.py"):
    user.drop(user.file(source, name))
    return user.window.side.checker

"""Random actions on the real window, from a fixed seed. LIFTGUI_WALK=10000 makes a long walk."""

import gc
import os
from random import Random

import psutil
import pytest
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLineEdit,
    QMessageBox,
)

from liftgui.document.case_list import PENDING
from liftgui.document.form_text import FormText, parse_draft
from liftgui.formats.loader import read_set
from liftgui.formats.writer import file_text
from liftgui.gui.widgets.dialogs import FOLDER
from liftgui.puzzles import PUZZLES
from liftgui.testdata.generator import generate
from tests.formats.datasets import files_in, in_folder, in_zip
from tests.gui.driver import LEFT

pytestmark = pytest.mark.slow

STEPS = int(os.environ.get("LIFTGUI_WALK", 500))
KEYS = "Space Left Right Up Down Home End H Backspace Return Esc Tab"


class Monkey:
    """A user who presses, types, clicks and answers dialogs at random."""

    def __init__(self, user):
        self.user, self.rng, self.saved = user, Random(STEPS), 0
        self.texts = ["", "oops 1 2", "3 1 2 1 1 1", "1 9 9\n0", "1000000000000 5"]
        for puzzle in PUZZLES.values():
            for count, size in ((3, 9), (2, 200), (300, 30), (1, 5000)):
                self.texts.append(file_text(puzzle, generate(puzzle, count, size, 1)))
        self.save_action = user.action("Save Cases")
        actions = user.window.findChildren(QAction)
        self.actions = [each for each in actions if each.parent() is user.window]

    def act(self):
        """Do one random thing without waiting for the workers, so that it races with their jobs."""
        user = self.user
        dialog = user.dialog(QMessageBox) or user.dialog(QFileDialog) or user.dialog(QDialog)
        if dialog:
            self.answer(dialog)
        else:
            pointing = [self.click, self.drag, self.scrub]
            filing = [self.open, self.change_outside, self.save]
            self.rng.choice([self.menu] * 4 + [self.key, self.type, *pointing, *filing])()
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def answer(self, dialog):
        if isinstance(dialog, QMessageBox):
            self.rng.choice(dialog.buttons()).click()
        elif not isinstance(dialog, QFileDialog):
            self.rng.choice((dialog.accept, dialog.reject))()
        elif dialog.fileMode() != FOLDER and self.rng.random() < 0.7:
            self.pick_file(dialog)
        else:
            dialog.reject()

    def pick_file(self, dialog):
        self.saved += 1
        if dialog.acceptMode() == QFileDialog.AcceptMode.AcceptOpen:
            path = self.some_file()
        else:
            suffix = self.rng.choice(["png", "svg", "in", "in", "zip", "gif"])
            path = self.user.folder / f"{self.saved}.{suffix}"
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)  # That question would block.
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        dialog.accept()

    def some_file(self):
        return self.user.file(self.rng.choice(self.texts), f"{self.rng.randrange(4)}.in")

    def menu(self):
        action = self.rng.choice(self.actions)
        # Closing is tried only when it will be questioned, and then declined.
        if action.shortcut() != "Ctrl+Q":
            action.trigger()
        elif self.user.tab.document.unsaved:
            action.trigger()
            self.user.dialog().reject()

    def key(self):
        QTest.keySequence(self.user.viewer.scene, self.rng.choice(KEYS.split()))

    def type(self):
        form = self.user.tab.form
        field = self.rng.choice([*form.edits, form.body.text] if form.body else form.edits)
        if self.rng.random() < 0.7:
            field.selectAll()
        QTest.keyClicks(field, self.rng.choice(["1", "2", "5", "9", "12", "0", " 3", "x"]))

    def click(self):
        buttons = [each for each in self.user.tab.findChildren(QAbstractButton) if each.isVisible()]
        self.rng.choice([*buttons, self.user.window.status.activity.cancel_button]).click()

    def drag(self):
        viewport = self.user.viewer.scene.viewport()
        start, end = (
            QPoint(self.rng.randrange(viewport.width()), self.rng.randrange(viewport.height()))
            for _ in "ab"
        )
        QTest.mousePress(viewport, LEFT, pos=start)
        end = self.rng.choice((start, end))
        QTest.mouseMove(viewport, end)
        QTest.mouseRelease(viewport, LEFT, pos=end)

    def scrub(self):
        self.user.player.scrub(self.rng.random())

    def change_outside(self):
        if (path := self.user.tab.document.path) and path.is_file():
            path.write_text(self.rng.choice(self.texts), encoding="utf-8")

    def save(self):
        """Save, and check that the file then holds the document or is unchanged."""
        user, document = self.user, self.user.tab.document
        user.until(lambda: not user.window.saving.worker.tasks)
        if not (document.path and document.path.is_file()) or user.dialog(QDialog):
            return
        if self.rng.random() < 0.3:
            QTest.keyClicks(user.tab.form.edits[0], "x")
        document.finish_typing()
        path, cases = document.path, list(document.cases)
        must_not_save = document.cases.unfinished_rows() or any(
            map(document.origin.has_changed, document.origin.files)
        )
        before = path.read_bytes()
        self.save_action.trigger()
        user.until(lambda: not user.window.saving.worker.tasks)
        if path.read_bytes() != before:
            assert not must_not_save and list(read_set([path], document.puzzle).batch) == cases

    def open(self):
        self.user.window.tabs.setCurrentIndex(self.rng.randrange(2))
        QApplication.clipboard().setText(self.rng.choice(self.texts))
        if self.rng.random() < 0.5:
            self.user.window.opening.open(self.some_file())


def assert_nothing_is_stale(user):
    for tab in user.window.tabs.named.values():
        document, form, listing = tab.document, tab.form, tab.listing
        typed = FormText(
            tuple(edit.text() for edit in form.edits), form.body.content if form.body else ""
        )
        if document.entry.draft:
            assert typed == document.entry.draft and document.unsaved and not tab.viewer.picture
        else:
            assert parse_draft(typed, tab.puzzle).case == document.case
        assert not listing.rows or listing.rows[listing.position] == document.current
        if picture := tab.viewer.picture:
            assert picture.solution.case == document.case
            assert document.cases.moves[document.current] in (picture.solution.moves, PENDING)
        else:
            assert tab.viewer.scene.veil or user.window.workers.busy()


def resting_footprint(user):
    user.window.sharing.exporter.cancel()
    user.wait()
    user.until(gc.isenabled)  # The collector is off while any worker is busy.
    gc.collect()
    return len(gc.get_objects()), psutil.Process().memory_info().rss


def test_a_random_walk_raises_nothing_shows_nothing_stale_and_does_not_grow(user):
    monkey, footprints = Monkey(user), []
    for step in range(1, STEPS + 1):
        monkey.act()
        assert_nothing_is_stale(user)
        if step % (STEPS // 5) == 0:
            footprints.append(resting_footprint(user))
    print("objects and bytes at each fifth:", footprints)
    (objects, memory), (objects_later, memory_later) = footprints[2], footprints[-1]
    assert objects_later - objects < 20_000 and memory_later - memory < 150 * 2**20


STRANGERS = {
    "a.out": "\x7fELF\0",
    "lift": "\x7fELF\0",
    "4.out": "an answer with no test",
    "problem.txt": "Sample Input\n9 5\n",
    "notes/5.md": "mine",
    ".hidden": "9 5\n",
}


@pytest.mark.parametrize("store", [in_folder, in_zip])
def test_a_random_walk_saves_a_set_and_leaves_the_other_files_alone(user, store):
    tests = {"a.in": "9 5\n", "1.in": "Mine\n12 2\n", "1.ans": "?\n", "2.in": "8 8\n30 7\n0 0\n"}
    user.drop(path := store(user.folder, STRANGERS | tests))
    monkey, document = Monkey(user), user.tab.document
    commands = (
        "Add Case",
        "Duplicate Case",
        "Delete Case",
        "Random Case",
        "Next Case",
        "Undo",
        "Redo",
    )

    def by_file(cases, files):
        return {file.name: [cases[row] for row in file.rows] for file in files}

    before = by_file(list(document.cases), document.cases.case_files()), files_in(path)
    for _ in range(STEPS // 20):
        for command in monkey.rng.choices(commands, k=3):
            if command != "Undo" or document.history.index() > 1:  # The first edit is the opening.
                user.action(command).trigger()
        user.wait()
        user.press("Ctrl+S")
        if user.dialog():
            user.reply("Save Anyway")
        assert_nothing_is_stale(user)
        saved, files = read_set([path]), files_in(path)
        shown = by_file(list(document.cases), document.cases.case_files())
        assert by_file(saved.batch, saved.files) == shown and not document.unsaved
        assert STRANGERS.items() <= files.items()
        unedited = [name for name in shown if shown[name] == before[0].get(name)]
        assert all(files[name] == before[1][name] for name in unedited)
        before = shown, files

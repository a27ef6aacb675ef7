"""The Generate Cases command."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress, portion
from liftgui.document.case_list import CaseList
from liftgui.document.form_text import read_field
from liftgui.document.writer import write_tests
from liftgui.formats.datasets.writer import MOST_TESTS
from liftgui.formats.fields import read_number
from liftgui.gui.controllers.destinations import Destination, FileLayout, choose_path
from liftgui.gui.controllers.load_tasks import LoadedCases
from liftgui.gui.controllers.open_controller import OpenController
from liftgui.gui.widgets.controls import EnumComboBox, text_field
from liftgui.gui.widgets.dialogs import FormDialog
from liftgui.puzzles.puzzle import HeaderField, Puzzle
from liftgui.qt.translation import say
from liftgui.testdata.generator import generate, generate_tests, most_cases

COUNT, SIZE, SEED = Message("Count"), Message("Largest N"), Message("Seed")


class GenerateDialog(FormDialog):
    """The dialog that generates cases into the window, or as pairs of files for a judge."""

    def __init__(self, parent: QWidget, puzzle: Puzzle, opening: OpenController) -> None:
        super().__init__(parent, Message("Generate Cases"))
        self.puzzle = puzzle
        self.opening = opening
        targets = Destination.WINDOW, Destination.ZIP, Destination.DIRECTORY
        self.target = self.add(EnumComboBox(Message("Destination"), targets))
        self.count = self.add(text_field(COUNT))
        self.case_size = self.add(text_field(SIZE))
        self.seed = self.add(text_field(SEED))
        self.one_case = self.add(QCheckBox(say(FileLayout.ONE_CASE.value)))
        self.count.setText("20")
        self.case_size.setText(str(puzzle.judge_size))
        self.seed.setText("1")
        self.one_case.setEnabled(False)
        self.target.currentIndexChanged.connect(self._follow_target)

    def accept(self) -> None:
        try:
            size = read_field(self.case_size.text(), self.puzzle.fields[0])
            most = most_cases(self.puzzle, size)
            if self.target.chosen is not Destination.WINDOW:
                most = min(most, MOST_TESTS)
            count = read_field(self.count.text(), HeaderField(say(COUNT), COUNT, most))
            seed = read_number(self.seed.text(), say(SEED))
        except UserError as refusal:
            self.error_label.show_error(refusal.message)
            return
        super().accept()
        puzzle, opening = self.puzzle, self.opening
        if self.target.chosen is Destination.WINDOW:
            opening.load(Message("Generating…"), partial(_generated, puzzle, count, size, seed))
        else:
            tests = partial(generate_tests, puzzle, count, size, seed, self.one_case.isChecked())

            def write(path: Path) -> None:
                task = partial(write_tests, path, puzzle, tests)
                opening.saving.run(task, lambda _: opening.open(path))

            choose_path(opening.window, self.target.chosen, Path(puzzle.name), write)

    def _follow_target(self) -> None:
        self.one_case.setEnabled(self.target.chosen is not Destination.WINDOW)


def _generated(puzzle: Puzzle, count: int, size: int, seed: int, progress: Progress) -> LoadedCases:
    cases = generate(puzzle, count, size, seed, portion(progress, 0, 0.9))
    case_list = CaseList.of(puzzle, cases, portion(progress, 0.9, 1))
    notice = Message("Generated from seed {seed}", seed=str(seed))
    return LoadedCases(case_list, [notice], worth_keeping=True, only_copy=True)

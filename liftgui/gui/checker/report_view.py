"""A check's report, from the verdict down to the compiler's messages."""

from functools import reduce

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontDatabase, QResizeEvent
from PySide6.QtWidgets import QFrame, QLabel, QPlainTextEdit, QScrollArea, QWidget

from liftgui.core.message import Message, shortened
from liftgui.gui.checker.source_view import SourceView
from liftgui.gui.widgets.controls import CollapsibleSection
from liftgui.gui.widgets.labels import ColouredLabel, ErrorLabel, label, scaled
from liftgui.gui.widgets.layouts import column, row
from liftgui.judge.report import CheckReport
from liftgui.judge.verdict import Verdict
from liftgui.qt.translation import set_texts

MOST_SHOWN = 20_000  # A text box freezes on many more characters than this.
SOURCE_LINES = 9
LONGEST_LINE = 300
STALE = Message("The file has been edited since. Press Run to check it as it is now.")
STILL_LOOKING = Message("Looking for a smaller input and the cause…")


class TitledTextBox(QWidget):
    """A titled box of read-only text, just tall enough for its first lines."""

    def __init__(self, title: Message, lines: int = 5, colour: str = "ink") -> None:
        super().__init__()
        self.visible_lines = lines
        self.text = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.text.setMinimumWidth(60)
        set_texts(self.text, accessibleName=title, placeholderText=Message("(nothing)"))
        heading = ColouredLabel(colour)
        heading.setFont(scaled(self.font(), 1, bold=True))
        set_texts(heading, text=title)
        column(heading, self.text, None, on=self).setSpacing(2)

    def show_text(self, text: str) -> None:
        self.text.setPlainText(shortened(text.replace("\r\n", "\n").rstrip("\n"), MOST_SHOWN))
        self._fit()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        metrics, room = self.text.fontMetrics(), max(self.width() - 30, 1)
        first_lines = self.text.toPlainText().split("\n")[: self.visible_lines]
        wrapped = sum(
            1 + metrics.horizontalAdvance(line[:LONGEST_LINE]) // room for line in first_lines
        )
        self.text.setFixedHeight(min(wrapped, self.visible_lines) * metrics.lineSpacing() + 14)


class ReportView(QScrollArea):
    """Shows either a report or a line of status, with the panel's controls set into it."""

    def __init__(self, fix_finder: QWidget, actions: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        set_texts(self, accessibleName=Message("Report"))
        self.stale = ErrorLabel()
        set_texts(self.stale, text=STALE)
        self.verdict = ColouredLabel("ink")
        self.verdict.setFont(scaled(self.font(), 1.6, bold=True))
        self.verdict.setWordWrap(True)
        self.headline = label(wrap=True, bold=True)
        self.cause = label(wrap=True)
        self.happened = label(wrap=True)
        self.route = label(wrap=True)
        self.notes = label(wrap=True)
        self.source = SourceView()
        self.source.setFixedHeight(SOURCE_LINES * self.source.fontMetrics().lineSpacing())
        self.input = TitledTextBox(Message("Failing input"))
        self.expected = TitledTextBox(Message("Expected"))
        self.got = TitledTextBox(Message("Your output"))
        self.partial_output = TitledTextBox(Message("Output before it was stopped"))
        self.errors = TitledTextBox(Message("Standard error"))
        self.warnings = TitledTextBox(Message("The compiler says"))
        self.messages = TitledTextBox(Message("All of the compiler's messages"))
        self.more = CollapsibleSection(Message("More from the compiler"), self.messages)
        self.failure = QWidget()
        outputs = row(self.expected, self.got)
        column(actions, self.input, outputs, self.partial_output, self.route, on=self.failure)
        upper = self.stale, self.verdict, self.headline, self.happened, self.cause
        lower = self.source, self.failure, self.warnings, self.errors, self.notes, self.more
        self._parts = upper + lower
        page = QWidget()
        layout = column(*upper, fix_finder, *lower, on=page)
        layout.setContentsMargins(0, 0, 2, 0)
        layout.addStretch(1)
        self.setWidget(page)

    def show_status(self, status: Message) -> None:
        for part in self._parts:
            part.hide()
        _fill(self.notes, status)

    def show_report(self, report: CheckReport, is_final: bool) -> None:
        verdict, failure = report.verdict, report.failure
        self.verdict.colour = "success" if verdict == Verdict.AC else "error"
        _fill(self.verdict, Message("{code}  {name}", code=verdict.name, name=verdict.value))
        _fill(self.headline, report.acceptance)
        cause = report.cause and Message("Likely cause: {cause}", cause=report.cause.message)
        _fill(self.cause, cause if is_final else STILL_LOOKING)
        _fill(self.happened, report.what_happened)
        _fill(self.route, report.route)
        _fill(self.notes, *report.notes, report.cost)
        self.source.hide()
        self.failure.setVisible(failure is not None)
        if failure:
            self.input.show_text(failure.input)
            self.expected.show_text(failure.expected)
            output, is_complete = failure.outcome.output, failure.final_output is not None
            (self.got if is_complete else self.partial_output).show_text(output)
            self.got.setVisible(is_complete)
            self.partial_output.setVisible(bool(output) and not is_complete)
        warnings, other_messages = "\n".join(report.warnings), report.messages
        if verdict == Verdict.CE:
            warnings, other_messages = report.messages, ""
        for excerpt, text in ((self.errors, report.errors), (self.warnings, warnings)):
            excerpt.show_text(text)
            excerpt.setVisible(bool(text))
        self.messages.show_text(other_messages)
        self.more.setVisible(bool(other_messages))
        self.verticalScrollBar().setValue(0)

    def show_line(self, source: str, language: str, line: int) -> None:
        self.source.show()
        self.source.show_source(source, language, line)


def _fill(target: QLabel, *sentences: Message | None) -> None:
    """Show the sentences that are not None, or hide the label if there are none."""
    if present := [each for each in sentences if each]:
        set_texts(target, text=reduce(Message.then, present))
    target.setVisible(bool(present))

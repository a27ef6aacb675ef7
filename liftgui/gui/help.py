"""The manual, from the Markdown files that ship with the program. A link can open an example."""

import re
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QEvent, QSignalBlocker, Qt, QUrl, QUrlQuery, Signal
from PySide6.QtGui import QResizeEvent, QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QComboBox, QTextBrowser, QWidget

from liftgui.core.message import Message
from liftgui.core.resources import RESOURCES
from liftgui.gui.player.viewer import ViewRequest
from liftgui.gui.widgets.keys import keep_keys
from liftgui.gui.widgets.labels import scaled
from liftgui.gui.widgets.layouts import column
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.puzzle import Puzzle
from liftgui.qt.translation import current_language, set_texts
from liftgui.rendering import ROUTE

MANUAL = RESOURCES / "manual"
USUAL_SCALE, PROJECTED_SCALE = 1.1, 1.6
PROJECTED_WIDTH = 450  # The larger text needs this many pixels.


def page_names() -> list[str]:
    """Return the names of the pages, in the order of the manual's index."""
    return re.findall(r"\]\((\w+)\.md\)", (MANUAL / "README.md").read_text(encoding="utf-8"))


def page_text(name: str) -> str:
    translated = MANUAL / current_language() / f"{name}.md"
    page = translated if translated.exists() else MANUAL / f"{name}.md"
    return page.read_text(encoding="utf-8")


class ExampleLink(NamedTuple):
    """A link to an example, such as `lift-decoy.txt?view=search&method=greedy&case=1&paused`."""

    puzzle: Puzzle
    name: str
    row: int
    request: ViewRequest
    wants_change: bool  # With `&change`, a lesson's task is done only on another case.

    @staticmethod
    def of(link: QUrl) -> ExampleLink | None:
        name, query = Path(link.path()).stem, QUrlQuery(link)
        request = ViewRequest(
            query.queryItemValue("view") or ROUTE,
            query.queryItemValue("method") or None,
            predict=query.hasQueryItem("predict"),
            paused=query.hasQueryItem("paused"),
        )
        row = int(query.queryItemValue("case") or 1) - 1
        for puzzle in PUZZLES.values():
            if name in puzzle.examples:
                return ExampleLink(puzzle, name, row, request, query.hasQueryItem("change"))
        return None


class ManualBrowser(QWidget):
    """Shows one page of the manual, under a drop-down list of all the pages."""

    example_chosen = Signal(object)  # It carries an ExampleLink.

    def __init__(self) -> None:
        super().__init__()
        self.names = page_names()
        self.contents = QComboBox()
        self.page = QTextBrowser(openLinks=False)
        self.page.setMinimumWidth(240)
        self._documents: dict[str, QTextDocument] = {}
        set_texts(self.contents, accessibleName=Message("Contents"))
        set_texts(self.page, accessibleName=Message("Page"))
        keep_keys(self.contents, Qt.Key.Key_Space)
        column(self.contents, self.page, grow=self.page, on=self)
        self.contents.currentIndexChanged.connect(self._render)
        self.page.anchorClicked.connect(self._follow_link)
        self._list_pages()

    @property
    def name(self) -> str:
        return self.names[self.contents.currentIndex()]

    def show_page(self, name: str) -> None:
        self.contents.setCurrentIndex(self.names.index(name))

    def _list_pages(self) -> None:
        chosen = max(self.contents.currentIndex(), 0)
        with QSignalBlocker(self.contents):
            self.contents.clear()
            self.contents.addItems(
                [page_text(name).partition("\n")[0].lstrip("# ") for name in self.names]
            )
            self.contents.setCurrentIndex(chosen)
        self._render()

    def _render(self) -> None:
        text = page_text(self.name)
        if text not in self._documents:
            self._documents[text] = _typeset(text, self)
        self.page.setDocument(self._documents[text])
        self._scale_text()

    def _scale_text(self) -> None:
        is_projected = self.window().isFullScreen() and self.width() > PROJECTED_WIDTH
        font = scaled(self.font(), PROJECTED_SCALE if is_projected else USUAL_SCALE)
        if font != self.page.document().defaultFont():
            self.page.document().setDefaultFont(font)

    def _follow_link(self, link: QUrl) -> None:
        if example := ExampleLink.of(link):
            self.example_chosen.emit(example)
        elif (name := Path(link.path()).stem) in self.names:
            self.show_page(name)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._scale_text()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self._list_pages()
        elif event.type() == QEvent.Type.PaletteChange:
            # Links keep their old colour, so the pages must be rendered again.
            outdated = list(self._documents.values())
            self._documents.clear()
            self._render()
            for document in outdated:
                document.deleteLater()
        super().changeEvent(event)


def _typeset(markdown: str, parent: QWidget) -> QTextDocument:
    """Render Markdown, with more space around headings and in tables than Qt leaves."""
    document = QTextDocument(parent)
    document.setMarkdown(markdown)
    document.setDocumentMargin(10)
    for table in document.rootFrame().childFrames():
        if isinstance(table, QTextTable):
            table_format = table.format()
            table_format.setCellPadding(4)
            table_format.setTopMargin(6)
            table_format.setBottomMargin(6)
            table.setFormat(table_format)
    block = document.begin().next()
    while block.isValid():
        if (style := block.blockFormat()).headingLevel():
            style.setTopMargin(16)
            style.setBottomMargin(4)
            QTextCursor(block).setBlockFormat(style)
        block = block.next()
    return document

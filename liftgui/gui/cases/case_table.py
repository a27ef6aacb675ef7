"""The table of a tab's cases."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from liftgui.core.message import Message, shortened
from liftgui.document.case_list import MATCH, MISMATCH, PENDING, UNMARKED
from liftgui.formats.writer import spaced
from liftgui.gui.cases.sort_filter_model import (
    ALL,
    ANSWER,
    CASE,
    FILE,
    FILTERS,
    MARK,
    MOVES,
    NUMBER,
    SortFilterModel,
)
from liftgui.gui.widgets.controls import ComboBox, Index, Role, TableView
from liftgui.gui.widgets.dialogs import plain_tip
from liftgui.gui.widgets.labels import ErrorLabel, label
from liftgui.gui.widgets.layouts import column, row
from liftgui.puzzles.solution import UNREACHABLE
from liftgui.puzzles.timeline import sampled
from liftgui.qt.translation import say, set_texts
from liftgui.rendering.theme import theme_of

SUPPORTED_ROLES = {Role.DisplayRole, Role.ToolTipRole, Role.AccessibleTextRole, Role.ForegroundRole}

TITLES = {
    NUMBER: Message("#"),
    FILE: Message("File"),
    MARK: Message("✓"),
    CASE: Message("Case"),
    ANSWER: Message("Answer"),
    MOVES: Message("Moves"),
}
LONGEST_ANSWER = 8  # An answer with more characters is shown as "yes" or "no".
LONGEST_DRAFT = 60  # characters
SIGNS = {UNMARKED: "", MATCH: "✓", MISMATCH: "✕"}
SPOKEN = {UNMARKED: Message("not compared"), MATCH: Message("match"), MISMATCH: Message("mismatch")}
ROWS_MEASURED = 30  # The columns are made wide enough for this many rows, evenly spread.
WIDEST_NAME = 70  # pixels
NARROWEST_CASE = 48  # pixels
CELL_PADDING = 8  # pixels
SORT_ARROW = 14  # pixels


class CaseTable(QWidget):
    """The table of cases, under a filter and a summary of how many answers match."""

    def __init__(self, listing: SortFilterModel) -> None:
        super().__init__(visible=False)
        self.listing = listing
        self.document = listing.document
        self.model = CaseModel(listing)
        self.summary = label(bold=True, wrap=True)
        self.error_label = ErrorLabel()
        self.filter = ComboBox(Message("Cases to show"), FILTERS)
        self.view = TableView(Message("Cases"))
        self.view.setModel(self.model)
        self.view.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        for section in (NUMBER, CASE, ANSWER, MOVES):
            self.view.setItemDelegateForColumn(section, NumberElidingDelegate(self))
        self.view.setHorizontalScrollMode(TableView.ScrollMode.ScrollPerPixel)
        header = self.view.horizontalHeader()
        header.setStretchLastSection(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        header.setMinimumSectionSize(20)
        self.view.sortByColumn(NUMBER, Qt.SortOrder.AscendingOrder)
        self.view.setSortingEnabled(True)
        header.setSortIndicatorShown(False)  # Until the user sorts, it would only cover the "#".
        heading = row(self.summary, self.filter, grow=self.summary)
        column(heading, self.error_label, self.view, on=self)

        self.filter.currentIndexChanged.connect(listing.set_filter)
        self.view.selectionModel().selectionChanged.connect(self._choose_selected)
        self.view.activated.connect(self._choose)
        self.view.clicked.connect(self._choose)  # A click on the current case plays it again.
        header.sortIndicatorChanged.connect(self._show_sort_arrow)
        header.geometriesChanged.connect(self._fit_columns)
        listing.arranged.connect(self._select_current)
        self.document.chosen.connect(self._select_current)
        self.document.loaded.connect(lambda: self.filter.setCurrentIndex(ALL))
        for change in (self.document.loaded, self.document.spliced, self.document.answers_changed):
            change.connect(self._summarise)

    def sort_by(self, column: int) -> None:
        """Sort as a click on the column's title does: a second call reverses the order."""
        if column == MOVES and self.view.isColumnHidden(MOVES):
            column = ANSWER
        header = self.view.horizontalHeader()
        up, down = Qt.SortOrder.AscendingOrder, Qt.SortOrder.DescendingOrder
        again = (header.sortIndicatorSection(), header.sortIndicatorOrder()) == (column, up)
        self.view.sortByColumn(column, down if again else up)

    def _show_sort_arrow(self) -> None:
        self.view.horizontalHeader().setSortIndicatorShown(True)
        self._fit_columns()

    def _choose(self, index: QModelIndex) -> None:
        self.listing.choose_at(index.row())

    def _choose_selected(self) -> None:
        selected = self.view.selectedIndexes()
        if selected and selected[0].row() != self.listing.position:
            self._choose(selected[0])

    def _select_current(self) -> None:
        if self.listing.position is not None:
            self.view.selectRow(self.listing.position)

    def _summarise(self) -> None:
        cases = self.document.cases
        compared = len(cases) - cases.marks.count(UNMARKED)
        if compared:
            matches = cases.marks.count(MATCH)
            summary = Message("{matches} of {count} match", matches=matches, count=compared)
        else:
            summary = Message("{count} cases", count=len(cases))
        set_texts(self.summary, text=summary)
        fault = self._comparison_fault(compared) if compared else None
        self.error_label.show_error(fault)
        if len(cases) == 1:
            self.filter.setCurrentIndex(ALL)  # A filter that is out of sight must hide nothing.
        self.setVisible(len(cases) > 1 or fault is not None)
        self.view.setColumnHidden(MARK, not compared)
        self.view.setColumnHidden(FILE, not cases.files)
        self.view.setColumnHidden(NUMBER, bool(cases.files))
        self._fit_columns()

    def _comparison_fault(self, compared: int) -> Message | None:
        cases = self.document.cases
        if cases.comparison.ran_out and (missing := cases.comparison.lines.count("")):
            return Message("Too few answers: {count} missing.", count=missing)
        if cases.comparison.surplus:
            return Message("Too many answers: {count} over.", count=cases.comparison.surplus)
        if compared < len(cases):
            return Message("Not compared: {count}.", count=len(cases) - compared)
        return None

    def _fit_columns(self) -> None:
        """Give the Case column the spare room, and drop Moves if it adds nothing or has no room."""
        cases, view, width = self.document.cases, self.view, self.fontMetrics().horizontalAdvance
        measured = [*sampled(0, len(cases) - 1, ROWS_MEASURED), self.document.current]
        digits = width(str(max(cases.moves[each] for each in measured)))
        texts = {
            NUMBER: max(width(str(len(cases))), 18),
            FILE: min(width(cases.files[-1].name), WIDEST_NAME) if cases.files else 0,
            MARK: 12,
            CASE: max(width(spaced(cases.header(each))) for each in measured),
            ANSWER: digits,
            MOVES: digits,
        }
        widths = {
            section: max(text, width(say(TITLES[section]))) + CELL_PADDING
            for section, text in texts.items()
            if section == MOVES or not view.isColumnHidden(section)
        }
        room = view.viewport().width()
        answer_is_moves = cases.puzzle.judge_line(1) == "1"
        if answer_is_moves or sum(widths.values()) > room:
            del widths[MOVES]
        view.setColumnHidden(MOVES, MOVES not in widths)
        header = view.horizontalHeader()
        if header.isSortIndicatorShown() and (section := header.sortIndicatorSection()) in widths:
            titled = width(say(TITLES[section])) + SORT_ARROW + CELL_PADDING
            widths[section] = max(widths[section], titled)
        widths[CASE] = max(widths[CASE] + room - sum(widths.values()), NARROWEST_CASE)
        for section, each in widths.items():
            view.setColumnWidth(section, each)


class NumberElidingDelegate(QStyledItemDelegate):
    """Shortens a cell by whole numbers, as part of a number would read as another number."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        numbers, room = option.text.split(), option.rect.width() - CELL_PADDING
        while numbers and option.fontMetrics.horizontalAdvance(option.text) > room:
            numbers.pop()
            option.text = " ".join([*numbers, "…"])


class CaseModel(QAbstractTableModel):
    """The listed cases, as the cells of a table."""

    def __init__(self, listing: SortFilterModel) -> None:
        super().__init__(listing)
        self.listing = listing
        self.document = listing.document
        self._hides_answers = False
        self._shown_row: int | None = None
        self._count = len(listing.rows)
        listing.arranged.connect(self._refresh)

    def rowCount(self, _parent: Index | None = None) -> int:
        return self._count

    def columnCount(self, _parent: Index | None = None) -> int:
        return len(TITLES)

    def headerData(
        self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole
    ) -> object:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return say(TITLES[section])
        return None

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role not in SUPPORTED_ROLES:
            return None
        row, cases = self.listing.rows[index.row()], self.document.cases
        if role == Role.ForegroundRole:
            faulty = cases.marks[row] == MISMATCH or cases.draft(row)
            return theme_of(QGuiApplication.palette()).error if faulty else None
        text = self._text(row, index.column(), brief=role == Role.DisplayRole)
        return plain_tip(text) if role == Role.ToolTipRole else text

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.listing.sort(column, descending=order == Qt.SortOrder.DescendingOrder)

    def hide_answers(self, hidden: bool, but_row: int | None) -> None:
        if (hidden, but_row) != (self._hides_answers, self._shown_row):
            self._hides_answers = hidden
            self._shown_row = but_row
            self._refresh()

    def _text(self, row: int, column: int, brief: bool) -> str:
        cases = self.document.cases
        moves = cases.moves[row]
        if column == NUMBER:
            return str(row + 1)
        if column == FILE:
            return cases.files[row].name if cases.files else ""
        if column == MARK:
            return SIGNS[cases.marks[row]] if brief else say(SPOKEN[cases.marks[row]])
        if column == CASE:
            if draft := cases.draft(row):
                return shortened(" ".join(draft.header), LONGEST_DRAFT)
            return spaced(cases.header(row))
        if self._hides_answers and row != self._shown_row:
            return "?"
        if moves == PENDING:
            return "…"
        if column == ANSWER:
            line = cases.puzzle.judge_line(moves)
            verdict = Message("no") if moves == UNREACHABLE else Message("yes")
            return say(verdict) if brief and len(line) > LONGEST_ANSWER else line
        return "–" if moves == UNREACHABLE else str(moves)

    def _refresh(self) -> None:
        if self._count != len(self.listing.rows):
            self.beginResetModel()
            self._count = len(self.listing.rows)
            self.endResetModel()
        elif self._count:
            self.dataChanged.emit(self.index(0, 0), self.index(self._count - 1, MOVES))

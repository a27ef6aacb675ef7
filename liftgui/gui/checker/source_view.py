"""Source code, coloured by Pygments, with line numbers and marked lines."""

from collections.abc import Iterator, Sequence
from functools import cache

from pygments.lexers import get_lexer_by_alias
from pygments.styles import get_style_by_name
from pygments.token import Error, _TokenType
from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextLayout,
)
from PySide6.QtWidgets import QTextEdit

from liftgui.core.message import Message, shortened
from liftgui.qt.translation import set_texts
from liftgui.rendering.canvas import TEXT, Canvas, font
from liftgui.rendering.theme import faded, theme_of
from liftgui.rendering.trace.chips import ROW, Chip, in_rows, paint_chips

LIGHT_STYLE, DARK_STYLE = "xcode", "github-dark"
MOST_COLOURED = 20_000  # characters
MOST_LINES, LONGEST_LINE = 2000, 300
MOST_VALUE_ROWS = 3
TAB, DEEPEST_WRAP = 4, 14  # spaces
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignTop


class SourceView(QTextEdit):
    """Shows a source. The line just run has its values under it, and a faulty line is red."""

    def __init__(self) -> None:
        super().__init__(readOnly=True, acceptRichText=False, tabChangesFocus=True)
        set_texts(self, accessibleName=Message("Your source"))
        self.setFont(font(self.fontInfo().pixelSize(), bold=False, mono=True))
        digit = self.fontMetrics().horizontalAdvance("0")
        self.setTabStopDistance(TAB * digit)
        self.setMinimumSize(60, 4 * self.fontMetrics().lineSpacing())
        self.language = ""
        self.faulty_line: int | None = None
        self.lines_run = range(0)
        self.values: Sequence[Chip] = ()
        self._first_line = 1
        self._gutter = 3 * digit + 4

    def show_source(self, source: str, language: str, faulty_line: int | None = None) -> None:
        """Show the source or, of a very long one, the part around its faulty line."""
        self._first_line = max((faulty_line or 1) - MOST_LINES // 2, 1)
        lines = source.rstrip().split("\n")[self._first_line - 1 :][:MOST_LINES]
        self.lines_run, self.values, self.faulty_line = range(0), (), faulty_line
        self.setPlainText(
            "\n".join(
                shortened(" ".join(line.splitlines()), LONGEST_LINE).expandtabs(TAB)
                for line in lines
            )
        )
        self._indent_wrapped_lines()
        self.colour_as(language)
        self._scroll_to_mark()

    def colour_as(self, language: str) -> None:
        self.language = language
        frame = self.document().rootFrame()
        if (margins := frame.frameFormat()).leftMargin() != self._gutter + 8:
            margins.setLeftMargin(self._gutter + 8)
            frame.setFrameFormat(margins)
        style = DARK_STYLE if theme_of(self.palette()).dark else LIGHT_STYLE
        block = self.document().firstBlock()
        for spans in _spans(self.toPlainText()[:MOST_COLOURED], language or "text", style):
            block.layout().setFormats(spans)
            block = block.next()
        self.document().markContentsDirty(0, self.document().characterCount())

    def show_run(self, lines: range, values: Sequence[Chip]) -> None:
        """Mark the lines that were just run, and open a gap under them for the values."""
        self._set_gap(0)
        self.lines_run, self.values = lines, values
        self._set_gap(min(len(in_rows(values, self._values_width())), MOST_VALUE_ROWS))
        self._scroll_to_mark()

    def _indent_wrapped_lines(self) -> None:
        """The rest of a long line must not look like the start of an outer statement."""
        cursor, space = QTextCursor(self.document()), self.tabStopDistance() / TAB
        cursor.beginEditBlock()
        for _ in range(self.document().blockCount()):
            text, margins = cursor.block().text(), cursor.blockFormat()
            indent = space * min(len(text) - len(text.lstrip()) + 2, DEEPEST_WRAP)
            margins.setLeftMargin(indent)
            margins.setTextIndent(-indent)
            cursor.setBlockFormat(margins)
            cursor.movePosition(QTextCursor.MoveOperation.NextBlock)
        cursor.endEditBlock()

    def _block(self, line: int) -> QTextBlock:
        return self.document().findBlockByNumber(line - self._first_line)

    def _rect(self, line: int) -> QRectF:
        """Where a line is in the viewport, with any gap under it."""
        block = self._block(line)
        rect = self.document().documentLayout().blockBoundingRect(block)
        top, gap = rect.top() - self.verticalScrollBar().value(), block.blockFormat().bottomMargin()
        return QRectF(0, top, self.viewport().width(), rect.height() + gap)

    def _scale(self) -> float:
        return self.font().pixelSize() / TEXT

    def _values_width(self) -> float:
        return (self.viewport().width() - self._gutter - 14) / self._scale()

    def _set_gap(self, rows: int) -> None:
        if self.lines_run and (block := self._block(self.lines_run[-1])).isValid():
            spacing = block.blockFormat()
            spacing.setBottomMargin(rows and rows * ROW * self._scale() + 3)
            QTextCursor(block).setBlockFormat(spacing)

    def _scroll_to_mark(self) -> None:
        """Centre the marked line, unless it is well in sight already."""
        line = self.lines_run[-1] if self.lines_run else self.faulty_line
        if line and self._block(line).isValid():
            rect, height, bar = self._rect(line), self.viewport().height(), self.verticalScrollBar()
            if not self.lines_run or rect.top() < height / 8 or rect.bottom() > 7 * height / 8:
                bar.setValue(bar.value() + round(rect.center().y() - height / 2))
        self.viewport().update()

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, viewport = theme_of(self.palette()), self.viewport()
        line = self.cursorForPosition(viewport.rect().topLeft()).blockNumber() + self._first_line
        with QPainter(viewport) as painter:
            while self._block(line).isValid() and (rect := self._rect(line)).top() < self.height():
                is_faulty = line == self.faulty_line
                if line in self.lines_run:
                    painter.fillRect(rect, faded(theme.lit, 0.16 if theme.dark else 0.28))
                elif is_faulty:
                    painter.fillRect(rect, faded(theme.error, 0.18))
                number = QRectF(0, rect.top(), self._gutter, self.fontMetrics().height())
                if is_faulty:
                    painter.fillRect(number.adjusted(0, 0, 3, 0), theme.error)
                painter.setPen(theme.paper if is_faulty else theme.muted)
                if not self.document().isEmpty():
                    painter.drawText(number, RIGHT | Qt.TextFlag.TextDontClip, str(line))
                line += 1
            if self.values and (last := self._block(self.lines_run[-1])).isValid():
                gap = last.blockFormat().bottomMargin()
                painter.translate(
                    self._gutter + 8, self._rect(self.lines_run[-1]).bottom() - gap + 1
                )
                painter.scale(self._scale(), self._scale())
                area = QRectF(0, 0, self._values_width(), gap / self._scale())
                paint_chips(Canvas(painter, area, theme), area, self.values)
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.show_run(self.lines_run, self.values)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange and not self.document().isEmpty():
            self.colour_as(self.language)


def _spans(text: str, language: str, style: str) -> Iterator[list[QTextLayout.FormatRange]]:
    """Yield the coloured stretches of each line."""
    spans: list[QTextLayout.FormatRange] = []
    column = 0
    for token, words in get_lexer_by_alias(language, stripnl=False).get_tokens(text):
        for index, piece in enumerate(words.split("\n")):
            if index:
                yield spans
                spans, column = [], 0
            span = QTextLayout.FormatRange()
            span.start, span.length = column, len(piece.encode("utf-16-le", "replace")) // 2
            span.format = _format(style, token)
            spans.append(span)
            column += span.length


@cache
def _format(style: str, token: _TokenType) -> QTextCharFormat:
    look = QTextCharFormat()
    if token is not Error and (colour := get_style_by_name(style).token_style(token).color):
        look.setForeground(QColor(colour))
    return look

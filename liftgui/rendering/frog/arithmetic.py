"""The frog's sums, worked line by line under the river."""

from PySide6.QtCore import QRectF, QSizeF

from liftgui.puzzles.frog.arithmetic import FormulaTimeline
from liftgui.qt.translation import say
from liftgui.rendering.canvas import TEXT, Canvas, around, clamp, elided, text_width
from liftgui.rendering.moves import paint_move
from liftgui.rendering.playback import PlaybackPosition
from liftgui.rendering.renderer import Frame
from liftgui.rendering.search.code import code_size, fitting_font
from liftgui.rendering.search.panels import (
    PanelLayout,
    PanelRenderer,
    cut_bottom,
    cut_left,
    cut_top,
    river_height,
)
from liftgui.rendering.theme import faded
from liftgui.rendering.world_layout import Highlight, WorldLayout

MARK_WIDTH = 24
LEAST_RIVER_WIDTH = 340
LARGEST_FONT = 20


class FormulaRenderer(PanelRenderer):
    """A picture of the calculation, which gains a line at each step."""

    story: FormulaTimeline

    def lay_out(self, area: QRectF) -> PanelLayout:
        """Put the code beside the river if it fits, so that the sums have the whole width."""
        lines, none = self.code_lines(), QRectF()
        room = QSizeF(area.width() / 3, area.height() / 3)
        code_needs = code_size(lines, fitting_font(lines, room))
        if area.width() - code_needs.width() >= LEAST_RIVER_WIDTH:
            top, sheet = cut_top(area, max(river_height(area), code_needs.height()))
            stage, code = cut_left(top, area.width() - code_needs.width())
        else:
            rest, code = cut_bottom(area, min(code_needs.height(), area.height() / 4))
            stage, sheet = cut_top(rest, river_height(area))
        return PanelLayout(stage, sheet, none, code, none)

    def draw(self, canvas: Canvas, stage: WorldLayout, moment: PlaybackPosition) -> None:
        gift, deductions = self.solution.goal, self.story.deductions
        before, rock = deductions[moment.start].rock, deductions[moment.end].rock
        stage.paint(canvas, lambda low, _: Highlight() if low == rock else None, named={rock})
        if moment.travel == 1 and rock not in (0, gift):
            paint_move(canvas, stage, rock, gift, stage.arc_text(0, abs(gift - rock)), dashed=True)
        stage.paint_ends(canvas, won=rock == gift and (before == gift or moment.travel == 1))
        stage.paint_traveller(canvas, before, rock, moment)

    def draw_panels(self, canvas: Canvas, frame: Frame, panels: PanelLayout) -> None:
        theme, deductions = canvas.theme, self.story.deductions
        sheet = panels.sheet.adjusted(6, 5, -6, -5)
        lines = [(say(each.working), say(each.step.label)) for each in deductions]
        rows = int(clamp(sheet.height() / (TEXT + 4), 1, len(lines)))
        pitch, width = min(sheet.height() / rows, 44), sheet.width() - MARK_WIDTH - 5
        widest = max(text_width(f"{working}    {note}", 100) for working, note in lines) / 100
        size = int(clamp(min(width / widest, pitch - 4), TEXT, LARGEST_FONT))
        # A note stands beside its line, or else under it. With no room, the caption says it all.
        is_wide = widest * size <= width
        note_drop = 0 if is_wide or pitch < 2 * (size + 3) else size + 3
        latest = frame.moment.end
        first = max(latest + 1 - rows, 0)
        for index, (working, note) in enumerate(lines[first : latest + 1], first):
            y, holds = sheet.top() + (index - first + 0.5) * pitch, deductions[index].holds
            if index == latest:
                row = around(sheet.center().x(), y, sheet.width(), pitch)
                canvas.box(row, faded(theme.lit, 0.25), 6)
            if holds is not None:
                mark, colour = ("✓", theme.success) if holds else ("✕", theme.error)
                canvas.label(mark, sheet.left() + MARK_WIDTH / 2, y, colour, size=size, bold=True)
            x = sheet.left() + MARK_WIDTH
            y -= note_drop / 2
            canvas.label(elided(working, width, size), x, y, theme.ink, size=size, anchor=0)
            if index and is_wide:
                canvas.label(note, sheet.right() - 5, y, theme.muted, size=size, anchor=1)
            elif index and note_drop:
                canvas.label(note, x, y + note_drop, theme.muted, size=size, anchor=0)

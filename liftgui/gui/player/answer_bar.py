"""The bar above the scene that gives the answer."""

from PySide6.QtWidgets import QWidget

from liftgui.core.message import Message, shortened, verbatim, with_commas
from liftgui.gui.widgets.labels import ColouredLabel, ErrorLabel, label, scaled
from liftgui.gui.widgets.layouts import WrappingRow, column
from liftgui.puzzles.game import Game
from liftgui.puzzles.puzzle import Puzzle
from liftgui.puzzles.solution import Solution
from liftgui.puzzles.timeline import RouteTimeline
from liftgui.qt.translation import set_texts
lazy from liftgui.formats.answers import hidden_difference

LONGEST_GIVEN = 30  # characters
NOTES_EMS = 15  # With less width than this, the notes go under the headline.


class AnswerBar(QWidget):
    """Shows the answer in plain words, the judge's line for it, and the user's if that differs."""

    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__()
        self.puzzle = puzzle
        self.headline = ColouredLabel("ink")
        self.headline.setFont(scaled(self.font(), 1.8, bold=True))
        self.detail = label(wrap=True)
        self.judge = ColouredLabel("muted")
        self.judge.setWordWrap(True)
        self.given = ErrorLabel()
        self.given.setFont(scaled(self.font(), 1, bold=True))
        self.headline.setContentsMargins(0, 0, 12, 0)
        notes = QWidget()
        column(None, self.detail, self.judge, self.given, None, on=notes).setSpacing(0)
        column(WrappingRow(self.headline, notes, grow=notes, least=NOTES_EMS), on=self)
        # The scene must not shift when a second line of notes comes or goes.
        self.headline.setMinimumHeight(2 * self.fontMetrics().lineSpacing() + 2)

    def show_answer(self, solution: Solution, given: str | None) -> None:
        """Show the solution, compared with `given` from an answer file or the user's program."""
        self.clear()
        right = self.puzzle.judge_line(solution.moves)
        set_texts(self.headline, text=solution.answer())
        set_texts(self.detail, text=_detail(solution))
        is_wrong = given not in (None, right)
        if is_wrong or not (solution.reachable and right == str(solution.moves)):
            set_texts(self.judge, text=Message("The judge expects: {line}", line=right))
            self.judge.show()
        if given is not None and is_wrong:
            yours = shortened(given, LONGEST_GIVEN) or Message("(nothing)")
            self.given.show_error(Message("✕ Yours: {line}", line=yours))
            if difference := hidden_difference(right, given):
                set_texts(self.detail, text=difference)

    def show_challenge(self, advice: Message) -> None:
        self.clear()
        set_texts(self.headline, text=Message("Your turn"))
        set_texts(self.detail, text=advice)

    def show_win(self, game: Game) -> None:
        self.clear()
        self.headline.colour = "success"
        set_texts(self.headline, text=Message("✓ You made it!"))
        yours, fewest = game.solution.count(game.steps), game.solution.answer()
        if game.steps == game.solution.moves:
            set_texts(self.detail, text=Message("{actual}, the fewest possible", actual=yours))
        else:
            detail = Message(
                "{actual}; the best way takes {min_moves}", actual=yours, min_moves=fewest
            )
            set_texts(self.detail, text=detail)

    def clear(self) -> None:
        self.headline.colour = "ink"
        set_texts(self.headline, text=verbatim("…"))
        for text in (self.detail, self.judge):
            set_texts(text, text=verbatim(""))
        self.judge.hide()
        self.given.show_error(None)


def _detail(solution: Solution) -> Message:
    """Return the route in outline, or the reason that there is none."""
    if not solution.reachable:
        return solution.why_not()
    return verbatim(RouteTimeline(solution).outline(10 if solution.goal < 1000 else 6, with_commas))

"""Compares a program's answers with those of a program that has a known mistake.

model  a function that gives the answer of such a program to any case
"""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import product
from typing import NamedTuple

from liftgui.puzzles.case import Case
from liftgui.puzzles.search.method import NO_ANSWER, SearchMethod

MOSTLY = 0.8
FEWEST_AFFECTED = 4  # A mistake that shows on fewer cases cannot be told from other faults.


class CaseAnswer(NamedTuple):
    """The right line for a case, and the line that a program gave."""

    case: Case
    right: str
    given: str

    @property
    def is_right(self) -> bool:
        return self.given == self.right


class Evidence(NamedTuple):
    """A program's answers to the failing input that is shown, and to many small cases."""

    shown: Sequence[CaseAnswer]
    others: Sequence[CaseAnswer]
    among_other_faults: bool = False  # If set, a mistake need explain only what is shown.

    @property
    def answers(self) -> list[CaseAnswer]:
        return [*self.shown, *self.others]

    @property
    def wrong(self) -> list[CaseAnswer]:
        """The wrong answers that a mistake has to explain."""
        answers = self.shown if self.among_other_faults else self.answers
        return [answer for answer in answers if not answer.is_right]

    def wrong_only(self, where: Callable[[CaseAnswer], object]) -> bool:
        return bool(self.wrong) and all(map(where, self.wrong))

    def follows(self, method: SearchMethod) -> bool:
        return any(self.behaves_like(variant.answer) for variant in method.variants)

    def behaves_like(self, model: Callable[..., str], *variants: Iterable[object]) -> bool:
        """The model takes one choice from each of the variants, and then the case."""
        return any(self._fits(partial(model, *choices)) for choices in product(*variants))

    def _fits(self, model: Callable[[Case], str]) -> bool:
        def is_predicted(answer: CaseAnswer) -> bool:
            return model(answer.case) == answer.given != NO_ANSWER

        if not self.wrong_only(is_predicted):
            return False
        if not self.among_other_faults:
            return all(map(is_predicted, self.answers))
        # The program must match the model wherever that is wrong, and be mostly right elsewhere.
        affected, unaffected = [], []
        for answer in self.answers:
            if model(answer.case) == answer.right:
                unaffected.append(answer)
            else:
                affected.append(answer)
        right_lines = {answer.right for answer in affected}
        return (
            len(affected) >= FEWEST_AFFECTED
            and all(map(is_predicted, affected))
            and share([each.is_right for each in unaffected if each.right in right_lines]) >= MOSTLY
        )


def share(tests: Sequence[bool]) -> float:
    return sum(tests) / max(len(tests), 1)

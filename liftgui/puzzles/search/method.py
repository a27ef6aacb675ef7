"""Ways to search, right and wrong. Each serves both the Search view and the checker.

method   an idea, such as "depth-first"
variant  one way of writing it: which move is tried first, when a place is marked
"""

import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import NamedTuple

from liftgui.core.message import Message, verbatim
from liftgui.puzzles.case import Case
from liftgui.puzzles.search.log import EventKind, SearchLog

NO_ANSWER = ""

CPP, PYTHON = "c++", "python"
CODE_LANGUAGES = {CPP: "C++", PYTHON: "Python"}
STACK_WORDS = {"queue": "stack", "q": "st", "front": "top", "popleft": "pop"}


class CodeLine(NamedTuple):
    """One line of a search in both languages, and the act during which it is lit."""

    act: EventKind | None
    depth: int  # the levels of indentation
    cpp: str  # It takes its arrays to be global, and so to start at zero.
    python: str = ""  # A closing brace has none.


def with_stack(code: list[CodeLine]) -> list[CodeLine]:
    """Rewrite a search so that it uses a stack in place of its queue."""

    def reworded(text: str) -> str:
        return re.sub(r"\w+", lambda word: STACK_WORDS.get(word[0], word[0]), text)

    return [line._replace(cpp=reworded(line.cpp), python=reworded(line.python)) for line in code]


class MoveOrder(NamedTuple):
    """Which moves are tried from a place, and which first."""

    code: Sequence[tuple[str, str]]  # each line in C++ and in Python
    directions: Callable[[int, int, int], Sequence[int]]  # takes the place, stride and goal


class SearchVariant(ABC):
    """One way of writing a method, as code to show and as a search to run."""

    @abstractmethod
    def code(self) -> list[CodeLine]:
        """The body of a function that does what `search` does."""

    @abstractmethod
    def search(self, case: Case) -> SearchLog: ...

    @abstractmethod
    def judge_line(self, moves: int) -> str: ...

    def lines(self, *acts: EventKind) -> list[int]:
        """The numbers of the lines that do these acts."""
        return [number for number, line in enumerate(self.code()) if line.act in acts]

    def lines_unlike(self, other: SearchVariant) -> list[int]:
        """The numbers of the lines that the other variant lacks, whatever its queue is called."""
        ours, theirs = (
            [line.cpp.replace("st.", "q.") for line in variant.code()] for variant in (self, other)
        )
        return [number for number, text in enumerate(ours) if text not in theirs]

    def written_in(self, language: str) -> dict[int, Message]:
        """The code in one of CODE_LANGUAGES. A line has the same number in each of them."""
        return {
            number: verbatim("  " * line.depth + text)
            for number, line in enumerate(self.code())
            if (text := line.cpp if language == CPP else line.python)
        }

    def answer(self, case: Case) -> str:
        """What a program written this way prints, or NO_ANSWER if its search is too long."""
        log = self.search(case)
        return NO_ANSWER if log.limit_exceeded else self.judge_line(log.moves)


class SearchMethod(NamedTuple):
    """A way to search, with the variants in which people write it."""

    name: str
    title: Message
    variants: Sequence[SearchVariant] = ()  # The usual one is first. The right method needs none.
    counterexample: Case | None = None  # the smallest case that the usual variant gets wrong
    flaw: Message | None = None

    def variant(self, case: Case, given: str | None) -> SearchVariant:
        """The variant that prints what someone's program printed, or else the usual one."""
        if given is not None:
            for variant in self.variants:
                if variant.answer(case) == given:
                    return variant
        return self.variants[0]


BREADTH_FIRST = SearchMethod("breadth-first", Message("Breadth-first"))

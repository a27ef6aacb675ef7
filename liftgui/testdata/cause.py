"""The causes of a failure that the checker can identify."""

from enum import StrEnum, auto
from typing import NamedTuple

from liftgui.core.message import Message
from liftgui.puzzles.search.method import SearchMethod


class CauseId(StrEnum):
    """The stable name of a cause. Its value is the `cause_id` of `check --json`."""

    # Input and output
    SINGLE_CASE_ONLY = auto()
    READS_NAMED_FILE = auto()
    WRITES_NAMED_FILE = auto()
    EMPTY_OUTPUT_FILE = auto()
    TERMINATOR_LOSES_OUTPUT = auto()
    TERMINATOR_READ_AS_CASE = auto()
    TERMINATOR_REQUIRED = auto()
    EXTRA_LINES = auto()
    EXTRA_TEXT = auto()
    NO_OUTPUT_IF_UNREACHABLE = auto()
    NONZERO_EXIT_CODE = auto()
    LAST_ANSWER_ONLY = auto()
    EARLY_EXIT = auto()
    INPUT_PARSE_ERROR = auto()

    # Any program
    STALE_STATE = auto()
    RESOURCE_LEAK = auto()
    SIZE_THRESHOLD = auto()
    INDEX_OUT_OF_RANGE = auto()
    EMPTY_CONTAINER = auto()
    MISSING_RETURN = auto()
    UNINITIALIZED_VARIABLE = auto()
    UNINITIALIZED_HEAP = auto()
    UNBOUND_LOCAL = auto()
    DEEP_RECURSION = auto()
    INTEGER_OVERFLOW = auto()
    NARROW_TYPE = auto()
    PYTHON_2 = auto()

    # Either puzzle
    GREEDY = auto()

    # The lift
    START_EQUALS_GOAL = auto()
    WRONG_UNREACHABLE_VALUE = auto()
    TOP_FLOOR_EXCLUDED = auto()
    GROUND_FLOOR_EXCLUDED = auto()
    END_FLOORS_EXCLUDED = auto()
    ZERO_K_EXCLUDED = auto()
    BOUNDED_BY_GOAL = auto()
    SINGLE_DIRECTION = auto()
    GREEDY_WALK = auto()
    DEPTH_FIRST = auto()
    MARKED_ON_DEQUEUE = auto()
    REPEATED_EXPANSION = auto()
    NEVER_MARKED = auto()

    # The frog
    MARKED_BY_ROCK = auto()
    JUMPS_FROM_BANK = auto()
    LAST_ROCK_EXCLUDED = auto()
    SHORTCUT_TOO_EARLY = auto()
    MISSING_SHORTCUT = auto()
    MISSPELLED_ANSWER = auto()


class Cause(NamedTuple):
    """A likely cause of a failure.

    `message` states what was observed, and then gives advice. It does not assume that the source
    has any particular code, as most causes are inferred from output alone.
    """

    id: CauseId
    message: Message
    method: SearchMethod | None = None  # The Search view can play this wrong search.

    def append_message(self, message: Message) -> Cause:
        return self._replace(message=self.message.then(message))

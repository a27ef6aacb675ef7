"""What sanitizers and runtimes print when a program goes wrong, put into plain words."""

import re
from collections.abc import Callable
from typing import NamedTuple

from liftgui.core.message import Message, shortened
from liftgui.testdata.cause import Cause, CauseId

LONGEST_QUOTE = 200

INDEX = Cause(
    CauseId.INDEX_OUT_OF_RANGE,
    Message(
        "An index is outside its array. Test that it is in range before using it, and give the "
        "array room for the largest index."
    ),
)
EMPTY = Cause(
    CauseId.EMPTY_CONTAINER,
    Message("An element is taken from an empty container. Test for that before taking."),
)
NO_RETURN = Cause(
    CauseId.MISSING_RETURN,
    Message(
        "A function ends without a return statement. Return a value on every path, or declare it "
        "void."
    ),
)
UNSET = Cause(
    CauseId.UNINITIALIZED_VARIABLE,
    Message(
        "A variable is read while it is uninitialised. A local variable or array that was never "
        "set holds garbage, not 0, so give it a value."
    ),
)
UNSET_HEAP = Cause(
    CauseId.UNINITIALIZED_HEAP,
    Message(
        "It reads heap memory in which nothing was stored: either past the last element of a "
        "container, or in an allocation that was never initialised."
    ),
)
UNBOUND = Cause(
    CauseId.UNBOUND_LOCAL,
    Message(
        "A function uses a variable before it gives it a value. If the variable is meant to be a "
        "global one, the function must declare it so."
    ),
)
RECURSION = Cause(
    CauseId.DEEP_RECURSION,
    Message(
        "The recursion goes too deep. Check that it stops at places it has seen, or use a queue."
    ),
)
OVERFLOW = Cause(
    CauseId.INTEGER_OVERFLOW,
    Message("The result of an integer operation is too large for its type. Use a wider type."),
)
NARROW_TYPE = Cause(
    CauseId.NARROW_TYPE,
    Message("A number does not fit its type. Use a wider one, such as LongInt."),
)
SHORT_INTEGER = Cause(
    CauseId.NARROW_TYPE,
    Message(
        "A number is too large for its type. Free Pascal's Integer holds no more than 32,767, so "
        "use LongInt."
    ),
)
READING = Cause(
    CauseId.INPUT_PARSE_ERROR,
    Message("It reads the input in a way that does not fit its layout, or reads on past its end."),
)
PYTHON_2 = Cause(
    CauseId.PYTHON_2,
    Message(
        "This is Python 2, and it was run as Python 3. Write print(…), input() and range(), or "
        "name a Python 2 as the interpreter."
    ),
)


class ErrorPattern(NamedTuple):
    """A pattern in the errors of a run, with what it means and what usually causes it."""

    pattern: str
    what_happened: Callable[[re.Match[str]], Message]
    cause: Cause | None = None
    on_line: str = ""  # The cause holds only if the faulty line matches this pattern.
    is_stack_overflow: bool = False


def _index(found: re.Match[str]) -> Message:
    return Message(
        "It used index {index} of an array of {size}.", index=found["index"], size=found["size"]
    )


def _outside(found: re.Match[str]) -> Message:
    return Message("It used an index outside the array “{name}”.", name=found[1])


def _quote(found: re.Match[str]) -> Message:
    return Message("It stopped with: {error}", error=shortened(found[1].strip(), LONGEST_QUOTE))


def _always(message: Message) -> Callable[[re.Match[str]], Message]:
    return lambda _: message


# The sanitized build fills unset memory with garbage, which has these values as an int or a bool.
LOCAL_GARBAGE = r"runtime error: .*-(?:16843010|1431655766)\b|load of value (?:254|170), which"
HEAP_GARBAGE = r"runtime error: .*-1094795586\b|load of value 190, which"

BAD_INDEX = Message("It used an index outside an array or a list.")
NEVER_SET = Message("It read a variable that was never set.")
NEVER_STORED = Message("It read memory that was never set.")
RAN_OFF_THE_END = Message("A function ended without returning a value.")
TOO_DEEP = Message("The stack overflowed: calls went too deep, or a local array is too large.")
BY_ZERO = Message("It divided by zero.")
NOT_ITS_OWN = Message("It touched memory that is not its own (an access violation).")

# The first that matches is taken, so the exact ones come first.
SYMPTOMS = (
    ErrorPattern(LOCAL_GARBAGE, _always(NEVER_SET), UNSET),
    ErrorPattern(HEAP_GARBAGE, _always(NEVER_STORED), UNSET_HEAP),
    ErrorPattern(
        r"index (?P<index>-?\d+) out of bounds for type '[^[]*\[(?P<size>\d+)", _index, INDEX
    ),
    ErrorPattern(r"Index (?P<index>-?\d+) out of bounds for length (?P<size>\d+)", _index, INDEX),
    ErrorPattern(
        r"index out of range \[(?P<index>-?\d+)\] with length (?P<size>\d+)", _index, INDEX
    ),
    ErrorPattern(r"the len is (?P<size>\d+) but the index is (?P<index>\d+)", _index, INDEX),
    ErrorPattern(r"__n \(which is (?P<index>\d+)\) >= .*\(which is (?P<size>\d+)", _index, INDEX),
    ErrorPattern(
        r"'(\w+)'[^\n']*<== Memory access at offset \d+ (?:partially )?\w+flows", _outside, INDEX
    ),
    ErrorPattern(r"global-buffer-overflow[\s\S]*?global variable '(\w+)'", _outside, INDEX),
    ErrorPattern(
        r"!this->empty\(\)|called on an empty|element in an empty container|"
        r"IndexError: .*empty|Deque.*NoSuchElement|"
        r"NoSuchElementException\s+at \S*(?:Deque|List|Queue)|EmptyStackException",
        _always(Message("It took something from an empty container.")),
        EMPTY,
    ),
    ErrorPattern(
        r"buffer-(?:over|under)flow|__n < this->size|out of bounds|out-of-bounds index|IndexError|"
        r"IndexOutOfBounds|index out of range|out_of_range|insufficient space for an object",
        _always(BAD_INDEX),
        INDEX,
    ),
    ErrorPattern(
        r"container-overflow",
        _always(Message("It used a place in a container that holds no item, or no longer does.")),
    ),
    ErrorPattern(r"without returning a value", _always(RAN_OFF_THE_END), NO_RETURN),
    ErrorPattern(r"(UnboundLocalError: .*)", _quote, UNBOUND),
    ErrorPattern(
        r"stack-overflow[\s\S]*#50 |goroutine stack exceeds|StackOverflow|RecursionError|"
        r"maximum recursion depth|Maximum call stack",
        _always(TOO_DEEP),
        RECURSION,
        is_stack_overflow=True,
    ),
    ErrorPattern(
        r"stack-overflow|stack overflow|Runtime error 202",
        _always(TOO_DEEP),
        is_stack_overflow=True,
    ),
    ErrorPattern(
        r"signed integer overflow: (.*) cannot",
        lambda found: Message("{sum} is too large for its type.", sum=found[1]),
        OVERFLOW,
    ),
    ErrorPattern(r"by zero|ZeroDivisionError|Runtime error 200|EDivByZero", _always(BY_ZERO)),
    ErrorPattern(
        r"use-after-(?:free|scope|return)|double-free",
        _always(Message("It used memory after giving it up.")),
    ),
    ErrorPattern(
        r"null pointer|NullPointerException|nil pointer|properties of (?:undefined|null)",
        _always(Message("It used a pointer or a reference that leads nowhere.")),
    ),
    ErrorPattern(r"SEGV on unknown|Runtime error 216|EAccessViolation", _always(NOT_ITS_OWN)),
    ErrorPattern(r"(error while loading shared libraries: .*)", _quote),
    ErrorPattern(r"(NameError: name '(?:raw_input|xrange)'.*)", _quote, PYTHON_2),
    ErrorPattern(
        r"EOFError|NoSuchElementException.*\s+at \S*(?:Scanner|StringTokenizer)",
        _always(Message("It tried to read past the end of the input.")),
        READING,
    ),
    ErrorPattern(
        r"(ValueError: .*(?:to unpack|invalid literal).*|NumberFormatException.*)",
        _quote,
        READING,
        on_line=r"(?i)input|split|read|line|parse",
    ),
    ErrorPattern(
        r"(?m)(?:runtime error: |^panic: |panicked at .*\n|^(?=Runtime error))(.*)", _quote
    ),
    ErrorPattern(
        r"(?m)(Assertion .*failed|^terminate called.*|"
        r"\b\w*(?:Error|Exception|Iteration)(?: \[\w+\])?(?::.*)?$)",
        _quote,
    ),
)

# By the signal's number, which is the same on Linux and macOS, or by the status on Windows.
ENDINGS = {
    -11: NOT_ITS_OWN,
    0xC0000005: NOT_ITS_OWN,
    0xC00000FD: TOO_DEEP,
    -8: BY_ZERO,
    0xC0000094: BY_ZERO,
    **dict.fromkeys(
        (-4, -5, 0xC000001D, 0x80000003), Message("It ran into code that should never be reached.")
    ),
    **dict.fromkeys(
        (-6, 0xC0000409, 0xC0000374), Message("It was aborted, by its own code or by its runtime.")
    ),
    0xC0000135: Message("It could not start, as a DLL that it needs is missing."),
}

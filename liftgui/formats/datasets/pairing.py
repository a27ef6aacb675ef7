"""Pairing a set's files of cases with their files of answers, by their names alone."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable
from enum import Enum
from typing import NamedTuple

from liftgui.core.message import Message, shortened

INPUT_WORDS = {"in", "inp", "input", "inputs", "输入", "輸入"}
# If an input has two files of answers, the one whose word comes first here is used.
ANSWER_WORDS = ["out", "ans", "ou", "output", "outputs", "answer", "answers", "expected"]
ANSWER_WORDS += ["输出", "輸出", "答案"]
OPPOSITES = {"input": "output", "inputs": "output", "输入": "输出", "輸入": "輸出"}
TEXT_SUFFIXES = {"txt", "dat"}
ROLE_WORDS = {*INPUT_WORDS, *ANSWER_WORDS}
GENERIC_WORDS = ROLE_WORDS | TEXT_SUFFIXES  # These do not say which test a file belongs to.
WORD = re.compile(r"\d+|[a-z]+|[输輸][入出]|答案|[^\W_]")
DIGITS = re.compile(r"(\d+)")
POLYGON_ANSWERS = re.compile(r"(?<=\d)\.a$")  # Polygon keeps the answers to 01 in 01.a.
# Each of these files marks a package, Kattis's or Polygon's, whose tests are in these folders.
PACKAGES = {"problem.yaml": ("data/sample/", "data/secret/"), "problem.xml": ("tests/",)}
# A package tries its own validators on the files in such folders, and many are wrong on purpose.
VALIDATOR_TESTS = re.compile(
    r"(^|/)((in)?valid_(input|output|answer)s?|(validator|checker)-tests)/"
)


class FileRole(Enum):
    """What a file holds, to judge by its name."""

    INPUT = "input"
    ANSWERS = "answers"
    TEXT = "text"  # The file may hold cases, but its name does not say so.
    OTHER = "other"


class ParsedFileName(NamedTuple):
    """A file's name, parsed."""

    text: str
    role: FileRole
    role_word: str  # the word that gives the role, such as "in"
    key: tuple[str, ...]  # the other words, which both files of a pair share


class FilePair(NamedTuple):
    """The names of a file of cases and of its file of answers."""

    cases: str
    answers: str  # or "" if there is none


def parse_name(text: str) -> ParsedFileName:
    """Parse `1.in`, `LIFT1.OUT`, `input1.txt`, `lift.in1`, `out/1.txt` and the like."""
    folder, _, file = text.lower().rpartition("/")
    file = POLYGON_ANSWERS.sub(".ans", file)
    words = WORD.findall(file)
    all_words = WORD.findall(folder) + words if folder else words
    key = tuple(word for word in all_words if word not in GENERIC_WORDS)
    suffix = file.rpartition(".")[2].rstrip("0123456789") if "." in file else ""
    if (suffix and suffix not in GENERIC_WORDS) or "readme" in words:
        return ParsedFileName(text, FileRole.OTHER, "", key)
    for word in (*reversed(words), folder.rpartition("/")[2]):
        if word in ROLE_WORDS:
            return ParsedFileName(
                text, FileRole.INPUT if word in INPUT_WORDS else FileRole.ANSWERS, word, key
            )
    return ParsedFileName(text, FileRole.TEXT, "", key)


def natural_order(name: str) -> list[str | int]:
    """Return a sort key that puts 2.in before 10.in."""
    parts: list[str | int] = [*DIGITS.split(name.lower())]
    parts[1::2] = map(int, parts[1::2])
    return parts


def first_names(names: Collection[str], most: int = 3) -> Message | str:
    """List the names in natural order, and count those that come after the first `most`."""
    first = sorted(names, key=natural_order)[:most]
    shown = ", ".join(shortened(name, 60) for name in first)
    more = len(names) - len(first)
    return Message("{files} and {count} more", files=shown, count=more) if more else shown


def pair_files(texts: Iterable[str], chosen: Collection[str] = ()) -> list[FilePair]:
    """Return the pairs in natural order. `chosen` are the files that the user picked singly."""
    names = [parse_name(text) for text in _test_files(texts)]
    answers: dict[tuple[str, ...], list[ParsedFileName]] = defaultdict(list)
    for name in names:
        if name.role is FileRole.ANSWERS:
            answers[name.key].append(name)
    inputs = [name for name in names if name.role is FileRole.INPUT]
    unclaimed = answers.keys() - {name.key for name in inputs}
    plain = [name for name in names if name.role is FileRole.TEXT]
    # If 01 has answers, then 02 is a test too.
    series = {_series(name) for name in plain if name.key in unclaimed}
    inputs += [name for name in plain if _series(name) in series or name.text in chosen]
    inputs = inputs or plain
    # Two files that the user picked together are a pair, even if their names differ.
    if len(names) == len(chosen) == 2 and len(inputs) == len(answers) == 1:
        [candidates] = answers.values()
        return [FilePair(inputs[0].text, candidates[0].text)]
    rivals: dict[tuple[str, ...], list[ParsedFileName]] = defaultdict(list)
    for name in inputs:
        rivals[name.key].append(name)
    pairs = (pair for key, group in rivals.items() for pair in _paired(group, answers[key]))
    return sorted(pairs, key=lambda pair: (natural_order(pair.cases), pair.cases))


def _test_files(texts: Iterable[str]) -> list[str]:
    """Leave out the files of a package that are not its tests."""
    kept = [text for text in texts if not VALIDATOR_TESTS.search(text)]
    for marker in [text for text in kept if text.rpartition("/")[2] in PACKAGES]:
        file = marker.rpartition("/")[2]
        top = marker.removesuffix(file)
        folders = tuple(top + folder for folder in PACKAGES[file])
        if any(text.startswith(folders) for text in kept):
            kept = [text for text in kept if text.startswith(folders) or not text.startswith(top)]
    return kept


def _paired(inputs: list[ParsedFileName], answers: list[ParsedFileName]) -> list[FilePair]:
    """Pair files that share a key, such as A.in and a.in. No file of answers is given twice."""
    if len(inputs) == len(answers) == 1:  # Most keys have one pair, which needs no matching.
        return [FilePair(inputs[0].text, answers[0].text)]
    free = sorted(answers, key=lambda name: (ANSWER_WORDS.index(name.role_word), name.text))
    found: dict[ParsedFileName, str] = {}
    likenesses: list[Callable[[ParsedFileName], str]] = [_stem, lambda name: _stem(name).lower()]
    if len(inputs) == 1:
        likenesses.append(lambda _: "")
    for likeness in likenesses:
        for cases in inputs:
            alike = (name for name in free if likeness(name) == likeness(cases))
            if cases not in found and (match := next(alike, None)):
                found[cases] = match.text
                free.remove(match)
    return [FilePair(cases.text, found.get(cases, "")) for cases in inputs]


def _series(name: ParsedFileName) -> str:
    return DIGITS.sub("0", name.text)


def _stem(name: ParsedFileName) -> str:
    return name.text.rpartition(".")[0]


def answer_name(cases: str) -> str:
    """Return a name for the answers to a file of cases, such that the two files pair."""
    name = parse_name(cases)
    folder, slash, file = cases.rpartition("/")
    words = list(re.finditer(f"(?i)(?<![a-z]){name.role_word}(?![a-z])", file))
    if name.role is not FileRole.INPUT or not words:
        # The end of a name such as v1.2 is no suffix.
        return folder + slash + re.sub(r"(?<=.)\.[A-Za-z]\w*$", "", file) + ".out"
    word = words[-1]
    opposite = OPPOSITES.get(name.role_word, "out")
    opposite = opposite.upper() if word[0].isupper() else opposite
    return folder + slash + file[: word.start()] + opposite + file[word.end() :]

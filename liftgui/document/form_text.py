"""The form's text, and how it is read as a case. Nothing here needs Qt."""

from array import array
from typing import NamedTuple

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.formats.fields import read_list, read_number
from liftgui.formats.source import from_text
from liftgui.puzzles.case import Case
from liftgui.puzzles.puzzle import HeaderField, Puzzle


class ListCells(NamedTuple):
    """A case's list as a table holds it, where it is edited one value at a time."""

    values: array[int]
    mistyped: dict[int, str]  # A cell that is not a number has its text here, by index.

    def with_text(self, index: int, text: str) -> ListCells:
        mistyped = {each: old for each, old in self.mistyped.items() if each != index}
        values = self.values[:]  # A case may share the array, so it is never changed in place.
        try:
            values[index] = read_number(text, "")
        except UserError:
            mistyped[index] = text
        return ListCells(values, mistyped)


class FormText(NamedTuple):
    """The text of the form's fields, which may not be a valid case yet."""

    header: tuple[str, ...]
    body: str | ListCells


class ParsedFormText(NamedTuple):
    """The values that could be read from a draft, and the faults of the other fields."""

    header: list[int | None]
    body: array[int] | None
    faults: dict[int, Message]  # The key is a field's index, and the body is the last field.

    @property
    def case(self) -> Case | None:
        if self.faults:
            return None
        return Case((value for value in self.header if value is not None), self.body or ())


def parse_draft(draft: FormText, puzzle: Puzzle) -> ParsedFormText:
    header: list[int | None] = []
    body = None
    faults = {}
    for index, text in enumerate(draft.header):
        size = header[0] if header else None
        try:
            header.append(read_field(text, puzzle.fields[index], size))
        except UserError as refusal:
            header.append(None)
            faults[index] = refusal.message
    if puzzle.body:
        try:
            body = _read_body(draft.body, puzzle.body.name, puzzle.fields[0].most)
            _check_length(len(body), puzzle.body.name, header[0])
        except UserError as refusal:
            faults[len(header)] = refusal.message
    return ParsedFormText(header, body, faults)


def read_field(text: str, field: HeaderField, size: int | None = None) -> int:
    """Read a number and check its bounds. The bound that N sets applies only if `size` is given."""
    value = read_number(text, field.name)
    if fault := field.fault(value, size or value):
        raise UserError(fault)
    return value


def _read_body(body: str | ListCells, name: str, most: int) -> array[int]:
    if isinstance(body, str):
        return read_list(from_text(body), most)
    for index, text in body.mistyped.items():
        read_number(text, f"{name}[{index + 1}]")  # This raises a refusal that names the cell.
    return body.values


def _check_length(count: int, name: str, size: int | None) -> None:
    if size not in (None, count):
        fault = Message(
            "The length of {name} is {count}, but N is {size}", name=name, count=count, size=size
        )
        raise UserError(fault)

"""Numbers as typed or pasted into a form's fields."""

from array import array

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.formats.scanner import NUMBER, THOUSANDS, Scanner
from liftgui.formats.source import TextSource
from liftgui.puzzles.case import MOST_DIGITS


def read_list(source: TextSource, most: int) -> array[int]:
    scanner = Scanner(source)
    for rows in scanner.scan_pieces():
        if len(rows.values) > most:
            raise UserError(
                Message("there are more values than the limit of {maximum}", maximum=most)
            )
    if non_number := scanner.non_number:
        # A field usually has one line, whose number is not worth giving.
        raise non_number.refusal() if non_number.line > 1 else UserError(non_number.fault())
    return array("q", scanner.rows.values.tobytes())


def read_number(text: str, name: str) -> int:
    text = text.strip()
    if THOUSANDS.fullmatch(text):  # Alone in its field, 1,000 cannot be two numbers.
        text = text.replace(",", "")
    if not NUMBER.fullmatch(text):
        raise UserError(Message("{name} must be a whole number", name=name))
    if len(text) > MOST_DIGITS:
        raise UserError(Message("{name} may have 18 digits at most", name=name))
    return int(text)

"""Two cases of each puzzle, and the ways in which people save them."""

from io import BytesIO

from liftgui.formats.reader import read
from liftgui.formats.source import from_stream
from liftgui.puzzles.case import Case
from tests.oracles import building

LIFTS, FROGS = "4 2 3\n1 2 0 1\n2 1 2\n1 1\n0\n", "30 7\n8 8\n0 0\n"
LIFT_CASES = [building([1, 2, 0, 1], 2, 3), building([1, 1], 1, 2)]
FROG_CASES = [Case((30, 7)), Case((8, 8))]


def reading(content, puzzle=None):
    data = content if isinstance(content, bytes) else content.encode()
    return read(from_stream(BytesIO(data), len(data)), puzzle)


DISGUISES = {
    "as it is": lambda text: text,
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16, big end first": lambda text: ("\ufeff" + text).encode("utf-16-be"),
    "padded": lambda text: text.replace(" ", " \t ").replace("\n", " \n\n "),
    "from a web page": lambda text: text.replace(" ", "\xa0").replace("\n", "\u200b\n"),
    "from a spreadsheet": lambda text: text.replace(" ", ",").replace("\n", ",,\n"),
    "quoted": lambda text: '"' + text.strip().replace(" ", '";"').replace("\n", '"\n"') + '"',
    "from code": lambda text: "[" + text.replace(" ", ", ").replace("\n", "],\n[") + "]",
    "full width": lambda text: text.translate(str.maketrans("0123478 ", "０１２３４７８，")),
    "on one line": lambda text: text.replace("\n", " "),
    "no terminator": lambda text: text.rstrip("0 \n"),
    "Ctrl+Z": lambda text: text + "\x1a",
    "titled in GBK": lambda text: ("输入输出样例\n输入 #1\n" + text).encode("gbk"),
    "with its output": lambda text: "Input\n" + text.rstrip("0 \n") + "\nSample Output\n1\n1\n",
}

from io import BytesIO
from pathlib import Path

import pytest

from liftgui.formats import source
from liftgui.formats.answers import (
    answers_beside,
    answers_for,
    hidden_difference,
    is_answer_file,
    read_answers,
)
from liftgui.formats.source import from_stream, from_text
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT

NO, YES = "Don't make fun of me!", "Let me try!"
DISGUISES = {
    "titled": lambda text: "Sample Output\n\n" + text,
    "titled freely": lambda text: "Week 3, set 2\nWhat the judge expects:\n" + text,
    "titled in GBK": lambda text: ("样例输出\n" + text).encode("gbk"),
    "Markdown": lambda text: f"### 樣例輸出 #1\n```text\n{text}```\n",
    "a statement": lambda text: f"Output\nOne.\nSample Input\n9 5\nSample Output\n{text}Hint\n7",
    "two samples": lambda text: "输出 #1\n" + text.replace("\n", "\n输入 #2\n9 5\n输出 #2\n", 1),
    "Ctrl+Z": lambda text: text.strip() + "\x1a",
    "Ctrl+Z on its own line": lambda text: text + "\x1a",
    "from a web page": lambda text: text.replace(" ", "\xa0").replace("\n", "\u200b\xa0\n"),
    "from a spreadsheet": lambda text: '"' + text.strip().replace("\n", '",\n"') + '",\n,\n',
    "full width": lambda text: text.replace("3", "３"),
    "UTF-16": lambda text: text.encode("utf-16"),
}


@pytest.mark.parametrize("disguise", DISGUISES.values(), ids=DISGUISES)
@pytest.mark.parametrize(("puzzle", "lines"), [(LIFT, ["-1", "3"]), (FROG, [NO, YES])])
def test_answers_as_people_have_them(disguise, puzzle, lines):
    content = disguise("\n".join(lines) + "\n")
    stream = BytesIO(content if isinstance(content, bytes) else content.encode())
    assert answers_for(from_stream(stream), puzzle, 2)[:2] == (lines, 0)


@pytest.mark.parametrize(
    ("text", "given", "surplus", "notices"),
    [
        ("Impossible\n3\n", ["Impossible", "3"], 0, 0),
        ("Case 1: 3\nCase 2: 4\n", ["Case 1: 3", "Case 2: 4"], 0, 0),
        ("-2\n3\n4\n", ["-2", "3"], 1, 0),
        ("Sample Output\n3\n", ["3", ""], 0, 1),
        ("Output\n3\nNo\n", ["3", "No"], 0, 1),
        ("3\nOutput\n", ["3", "Output"], 0, 0),
        ("", ["", ""], 0, 0),
    ],
)
def test_a_wrong_answer_is_never_taken_for_a_title(text, given, surplus, notices):
    answers = answers_for(from_text(text), LIFT, 2)
    assert (answers.given, answers.surplus, len(answers.notices)) == (given, surplus, notices)


@pytest.mark.parametrize(
    ("expected", "got", "told"),
    [
        (NO, NO.replace("'", "’"), "Character 4 is ’ (U+2019), which only looks like '."),
        (YES, "Let me try！", "Character 11 is ！ (U+FF01), which only looks like !."),
        ("-1", "−1", "Character 1 is − (U+2212), which only looks like -."),
        (YES, "Let\xa0me try!", "Character 4 is U+00A0, which cannot be seen."),
        ("3", "\ufeff3", "Character 1 is U+FEFF, which cannot be seen."),
        ("3", "\x1b[32m3\x1b[0m", "Character 1 is U+001B, which cannot be seen."),
        (YES, "Let  me try!", "The spacing differs, at character 5."),
        (YES, YES, "None"),
        (YES, "let me try!", "None"),
        ("3", "", "None"),
    ],
)
def test_a_difference_that_the_eye_misses_is_pointed_out(expected, got, told):
    assert str(hidden_difference(expected, got)) == told


def test_a_file_of_answers_is_told_by_its_name():
    names = ["1.out", "LIFT1.ANS", "output3.txt", "1.in", "layout.txt", "out.cpp", "time-out.in"]
    assert [name for name in names if is_answer_file(Path(name))] == names[:3]


def test_padding_and_line_ends_are_forgiven(monkeypatch):
    monkeypatch.setattr(source, "PIECE", 4)
    assert read_answers(from_text("Let me try! \r\n\r\n -1\r3")) == ["Let me try!", "-1", "3"]


def test_answers_are_found_beside_the_cases_but_are_never_the_cases(tmp_path):
    answers = tmp_path / "x.ans"
    answers.touch()
    assert answers_beside(tmp_path / "x.in") == answers
    assert answers_beside(answers) is None

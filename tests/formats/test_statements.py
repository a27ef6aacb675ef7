from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liftgui.core.errors import UserError
from liftgui.formats import source
from liftgui.formats.reader import read
from liftgui.formats.source import from_text
from liftgui.formats.statements import detection
from liftgui.formats.statements.samples import is_statement
from liftgui.puzzles.case import Case
from tests.formats.statements import FRAMES, PROSE, answer_to
from tests.formats.texts import FROG_CASES, FROGS, LIFT_CASES, LIFTS, reading


@pytest.mark.parametrize("piece", [3, source.PIECE])
@pytest.mark.parametrize("frame", FRAMES.values(), ids=FRAMES)
def test_the_data_is_found(frame, piece, monkeypatch):
    monkeypatch.setattr(source, "PIECE", piece)
    for text, cases in (LIFTS, LIFT_CASES), (FROGS, FROG_CASES):
        for data in text, text.rstrip("0 \n") + "\n":
            assert list(reading(frame(data)).batch) == cases
            assert list(reading(frame(data).replace("\n", "\r\n").encode("utf-16")).batch) == cases


def test_every_sample_is_read_and_told():
    read = reading("输入 #1\n30 7\n0 0\n输出 #1\nYes\n输入 #2\n8 8\n输出 #2\nNo\n")
    assert list(read.batch) == FROG_CASES
    assert list(map(str, read.notices)) == ["lines read: 2-3, 7"] and read.skipped_lines


@pytest.mark.parametrize(
    "text",
    [
        "Sample Input 1\n30 7\nSample Output 1\nNo\nSample Input 2 (edge case)\n8 8\n",
        "Sample Input\n30 7\nSample Output\nNo\nAnd one more\n8 8\nGives\nLet me try!\n",
        "```\n30 7\n```\n```\n# the big ones\n8 8\n```\n",
        "Input\n```\n30 7\n0 0\n```\n```\n# the big ones\n8 8\n```\n",
        "Rocks   Gift\n30 7\n8       8\n",
        "Mine\tYours\n30 7\t8 8\n",
        "Case 1\n30 7\nCase 2\n8 8\n0 0\n",
        "样例输入一\n30 7\n样例输出一\n否\n样例输入二\n8 8\n样例输出二\n".encode("gbk"),
    ],
)
def test_no_later_sample_is_dropped(text):
    assert list(reading(text).batch) == FROG_CASES


def test_numbers_that_are_not_read_are_named():
    read = reading("Tries\n300 20\nK is 3 3 1 here.\nInput\n9 5\nHint\n1 4 9\n4 9 5\n")
    assert list(map(str, read.notices)) == [
        "lines read: 5",
        "lines with numbers that were not read: 2, 3, 7, 8",
    ]
    assert str(reading("nine 5\n8 8\n").notices[1]).endswith("not read: 1")


@pytest.mark.parametrize(
    "rest",
    [
        "Explanation\nRock and jump:\n4 3\n9 5\n",
        "## Subtasks\n| Points | N |\n|-|-|\n| 30 | 20 |\n| 70 | 49 |\n",
        "| Test | N | Points |\n| 1 | 10 | 30 |\n| 2 | 200 | 70 |\nLikes\n7\n",
        "```\nint no[][2] = {\n{9, 5},\n{10, 3},\n};\n```\n1\n2\n",
        "For the input\n12 2\n14 4\nthe frog turns.\n",
    ],
)
def test_what_follows_the_sample_is_named_and_not_read(rest):
    for data, cases in (LIFTS, LIFT_CASES), (FROGS, FROG_CASES):
        read = reading(f"Sample Input\n{data}Sample Output\n{answer_to(data)}\n{rest}")
        assert list(read.batch) == cases and "not read" in str(read.notices[1])


@pytest.mark.parametrize("heading", ["Entrada\tSaída", "standard input standard output"])
def test_a_table_may_have_an_answer_after_each_building(heading):
    rows = ["3 2 2\n1 1 1\n", "1 1 1\n4\n", "2 1 2\n0 0\n"]
    table = "".join(map("{}{}\n".format, rows, [0, 0, -1], strict=True))
    assert list(reading(f"{heading}\n{table}").batch) == list(reading("".join(rows)).batch)


@pytest.mark.parametrize("heading", ["", "Sample Input\n"])
@pytest.mark.parametrize("typo", ["9.5", "9/5", "9x5", "1O 1O", "l2 Z", "9S", "9　5", r"\exmp{9 5"])
def test_a_typo_in_the_first_case_is_refused(heading, typo):
    with pytest.raises(UserError, match=f"line {1 + bool(heading)}"):
        reading(f"{heading}{typo}\n12 2\n0 0\n".encode("gbk"))


@pytest.mark.parametrize("gap", ["\n", ": "])
@pytest.mark.parametrize("typo", ["122", "12.2", "12 two", "1O 1O", "n = 9, m = 5"])
def test_a_typo_in_a_sample_of_one_line_is_refused(gap, typo):
    with pytest.raises(UserError, match=f"line {5 + gap.count(chr(10))}"):
        reading(f"Input 1\n9 5\nOutput 1\nNo\nInput 2{gap}{typo}\nOutput 2\nLet me try!\n")


@pytest.mark.parametrize(
    "text", ["Input\nnine and 5\nInput\n8 8\n", "Frog\nInput 9.5\n8 8\n", "Frog\nrock5\n8 8\n"]
)
def test_digits_where_a_case_might_stand_are_named(text):
    assert str(reading(text).notices[1]).endswith("not read: 2")


def test_a_list_with_a_label_is_no_statement():
    assert not any(map(is_statement, ["3 3 1", "K: 3 3 1", "K\n3 3\n1 2\n"]))
    assert is_statement("LIFT.IN\n2 1 2\n1 1\nLIFT.OUT\n1\n")


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (f"{PROSE}Sample Input\n9 5\nl2 2\nSample Output\n", "line 10: “l2”"),
        (f"{PROSE}Sample Input\nl2 2\n9 5\n", "line 9: “l2”"),
        (f"{PROSE}Sample Input\n```\n5 1 5\n3 3 1 2\n```\n", "line 11 has 4 values of K"),
        ("Sample Input\n\nSample Output\n", "no cases"),
        ("Input\tOutput\n9 5\n122\n", "line 3 has 1 number"),
        ("Input\tOutput\n3 1 2\n1 1\n1\n", "line 3 has 2 values of K"),
        ("Exemplo\n9 5\nIZ Z\n", "line 3: “IZ”"),
        ("Exemplo\n9 5\n12 two\n8 8\n", "line 3: “two”"),
        ("Exemplo\n9 5\nlZ 2\n", "line 3: “lZ”"),
        ("Exemplo\n9 5\nabc 2\n8 8\n", "line 3: “abc”"),
        ("Um\n9 5\nDá\nLet me try!\nDois\n12 x\nDá\nLet me try!\n", "line 6: “x”"),
        ("Um\n2 1 2\n1 1\nDá\n1\nDois\n2 1\n1 1 1\nDá\n1\n", "line 7 has 2 numbers"),
        ("N,M\nNaN,5\n8,8\n", "line 2: .*“NaN”"),
        ("N,M\n,5\n8,8\n", "line 2: N must be a whole number"),
        ("Exemplo\n2\n9 5\n8 8\n", "line 2 has 1 number"),
        ("Lift\nLIFT.IN 2 1 2\n1 1\n", "line 2: “LIFT.IN”"),
        ("<h1>Frog</h1>\n<p>9 5<br>8 8<br>l2 2</p>\n", "line 2: “l2”"),
        ("<pre>\n9 5\n10<sup>6</sup> 2</pre>", "line 3: “10\\^6"),
        ("Sample Input 1\n9 5\nSample Input 2\n2 1 2\n1 1\n", "line 4 has 3 numbers"),
        ("> l2 2\n> 9 5\n", "line 1: “l2”"),
        ("Input\n9 S\nOutput\nNo\nInput\n8 8\n", "line 2: “S”"),
        ("# 9 5\n12 2\n", "line 2 is marked differently"),
        ("9 5\n# 12 2\n8 8\n", "line 2: “#”"),
        ("Sample Input\n9 5\n// 12 2\n8 8\n", "line 3 is marked differently"),
        ("/*\n9 5\n*/\n12 2\n", "line 4 is marked differently"),
        ("9 5\n/*\n12 2\n*/\n8 8\n", r"line 2: “/\*”"),
        ("Cases\n9 5\n```\n12 2\n```\n", "line 4 is marked differently"),
        ("// 9 5\n// 12 2\n// 8 -8\n", "line 3: “-8”"),
        ("Input: 9 5\n" * 101, "more samples than the limit of 100"),
        ("9 5\n样例输出\n".encode("gbk"), "line 2: .* Save the file as UTF-8"),
    ],
)
def test_doubt_is_refused_with_its_line(content, fault):
    with pytest.raises(UserError, match=fault):
        reading(content)


def test_data_too_long_for_a_statement_may_still_be_fenced():
    count = detection.LONGEST_STATEMENT // 4 + 1
    batch = reading("Sample Input\n```\n" + "9 5\n" * count + "```\n").batch
    assert (len(batch), batch[count - 1]) == (count, Case((9, 5)))


LINES = ["9 5", "// 9 5", "```", "/*", "*/", "Input", "Sample Input", "Output", "", "x", "0 0", "#"]


@given(st.lists(st.sampled_from(LINES), max_size=9))
def test_no_case_is_left_out_in_silence(lines):
    with suppress(UserError):
        found = read(from_text("\n".join(lines)))
        told = any("skipped" in str(each) or "not read" in str(each) for each in found.notices)
        assert told or len(found.batch) == sum("9 5" in line for line in lines)

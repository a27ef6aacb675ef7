"""Tables whose header row names the columns."""

import pytest

from liftgui.core.errors import UserError
from liftgui.formats import source, table
from liftgui.formats.parser import TooManyCasesError, UnknownPuzzleError
from liftgui.formats.statements.detection import LONGEST_STATEMENT
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT
from tests.formats.texts import FROG_CASES, LIFT_CASES, reading
from tests.oracles import building

FROG_TABLES = {
    "answers": "N,M,Answer\n30,7,Let me try!\n8,8,Don't make fun of me!\n",
    "case numbers": "Case,N,M\n3,30,7\n4,8,8",
    "reordered": "m,n\n7,30\n8,8\n",
    "semicolons": 'sep=;\n"note";"N";"M"\n"a;b\nc";30;7\n;;\ninput 2;8;8\n',
    "tabs": "Week 3\n\n\tN\tM\n0\t30\t7\n1\t8\t8\n",
    "Markdown": "| # | N | M |\n|---|--:|--:|\n| 1 | 30 | 7 |\n| 2 | 8 | 8 |\n",
    "spaces": "#  N   M  Answer\n1 30  7  Let me try!\n2  8  8  No\n",
    "fenced": "```csv\nM,N\n7,30\n8,8\n```\n",
    "terminator": "N,M,moves\n30,7,1\n8,8,1\n0,0\n",
    "repeated header": "M,N\n7,30\nM,N\n8,8\n",
    "title only": "N M\n30 7\n8 8\nSample Output\n",
    "prose": "Input: N M\n30 7\n8 8\n",
    "subtasks": "Subtask | N | M\n1 | 10 | 10\nEntrada\n30 7\n8 8\nSaída\nLet me try!\n",
}
LIFT_TABLES = {
    "quoted list": 'N,A,B,K\n4,2,3,"1,2,0,1"\n2,1,2,"[1, 1]"\n',
    "reordered": "k;id;b;a;n\n1 2 0 1;7;3;2;4\n1 1;8;2;1;2\n",
    "trailing cells": "N,A,B,K,,,\n4,2,3,1,2,0,1\n2,1,2,1,1,,\n",
    "numbered columns": "N,A,B,K2,K1,K3,K4,Answer\n4,2,3,2,1,0,1,5\n2,1,2,1,1,,,1\n",
    "emphasis": "| **N** | **B** | **A** | Ki |\n| 4 | 3 | 2 | 1 2 0 1 |\n| 2 | 2 | 1 | 1 1 |\n",
    "ellipsis": "N,B,A,K[1],K[2],...,K[n]\n4,3,2,1,2,0,1\n2,2,1,1,1\n\nMade by Li\n",
    "one line": "N A B K1 ... KN\n4 2 3 1 2 0 1 2 1 2 1 1 0\n",
    "title only": "N,A,B,K\n4,2,3\n1,2,0,1\n2,1,2\n1,1\n",
}


@pytest.mark.parametrize("chunk_size", [3, source.PIECE])
@pytest.mark.parametrize(
    ("text", "expected"),
    [pytest.param(text, FROG_CASES, id=f"frog, {name}") for name, text in FROG_TABLES.items()]
    + [pytest.param(text, LIFT_CASES, id=f"lift, {name}") for name, text in LIFT_TABLES.items()],
)
def test_read_table_uses_column_names(text, expected, chunk_size, monkeypatch):
    monkeypatch.setattr(source, "PIECE", chunk_size)
    contents = reading(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert list(contents.batch) == expected and contents.skipped_lines


def test_read_table_reports_ignored_text():
    assert list(map(str, reading("Case,N,M,Answer\n1,9,5,no\n2,0,0\n3,4,4\n").notices)) == [
        "read as a table, with its header on line 1",
        "ignored columns: Case, Answer",
        "skipped line 4 onward, after the end of the cases",
    ]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Case,N,M\n1,9,5\n2,l2,2\n", "line 3: N must be a whole number, and the cell has “l2”"),
        ("Case,N,M\n1,9,\n2,12,2\n", "line 2: M must be a whole number"),
        ("Case,N,M\n\n1,5,9\n", "line 3: M is 9, but must be at most N"),
        ("N,M,Answer\n2,001,5,yes\n", "line 2: the row has more cells"),
        ('N,M,Note\n9,5,"open\n12,2,\n', "line 2 has a quotation mark"),
        ("N,A,B,K\n3,1,2,1 1\n", "line 2: the row has 2 values of K, but N is 3"),
        ("N,A,B,K\n2,1,2,1 x\n", "line 2: “x” is not a whole number"),
        ("N,M,n\n9,5,4\n", "line 1 has two columns named N"),
        ("id,rocks,gift\n3,9,5\n4,12,2\n", "line 1 .* must name the columns “N, A, B, K” / “N, M”"),
        ("Case,N,M\nid,rocks,rock\n1,9,5\n", "line 2: N must be a whole number"),
        ("楼层数,终点,起点,K\n2,2,1,1 1\n", "line 1 .* must name the columns"),
        ("Name N M Note\nTest 20 9 5\n", "line 2: the columns are unclear"),
        ("M,N\n0,0\n", "no cases"),
    ],
)
def test_read_table_error_names_line(text, expected):
    with pytest.raises(UserError, match=expected):
        reading(text)


def test_read_table_asks_if_both_puzzles_have_columns():
    text = "N,M,A,B,K\n2,1,1,2,1 1\n"
    with pytest.raises(UnknownPuzzleError):
        reading(text)
    assert list(reading(text, FROG).batch) == [Case((2, 1))]
    assert list(reading(text, LIFT).batch) == [building([1, 1], 1, 2)]


@pytest.mark.slow
def test_read_table_streams_large_input():
    count = LONGEST_STATEMENT
    assert len(reading("Case,N,M\n" + "3,9,5\n" * (count // 4)).batch) == count // 4
    (case,) = reading(f'N,A,B,K\n{count},1,2,"{"1 " * count}"\n').batch
    assert len(case.body) == count


def test_read_table_limits_case_count(monkeypatch):
    monkeypatch.setattr(table, "MOST_CASES", 2)
    with pytest.raises(TooManyCasesError):
        reading("M,N\n" + "5,9\n" * 3)

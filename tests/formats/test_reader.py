import os
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from liftgui.core.errors import UserError
from liftgui.formats import source
from liftgui.formats.parser import UnknownPuzzleError
from liftgui.formats.reader import read
from liftgui.formats.source import from_file, from_stream, from_text
from liftgui.formats.statements.detection import LONGEST_STATEMENT
from liftgui.formats.writer import file_text
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT
from tests.formats.texts import DISGUISES, FROG_CASES, FROGS, LIFT_CASES, LIFTS, reading
from tests.oracles import building

pytestmark = pytest.mark.usefixtures("both_ways")


@pytest.fixture(params=[1, 5, source.PIECE])
def any_piece_size(request, monkeypatch):
    monkeypatch.setattr(source, "PIECE", request.param)


@pytest.mark.parametrize("disguise", DISGUISES.values(), ids=DISGUISES)
def test_files_as_people_have_them(disguise, any_piece_size):
    assert list(reading(disguise(LIFTS)).batch) == LIFT_CASES
    assert list(reading(disguise(FROGS)).batch) == FROG_CASES


@pytest.mark.parametrize(
    ("text", "k"),
    [
        ("3 1 2\n1\n2 3\n0", [1, 2, 3]),
        ("3 1 2\n1 2 3 0", [1, 2, 3]),
        ("3 1 2\n1 2 0", [1, 2, 0]),
        ("3 1 2\n1 2\n0\n0", [1, 2, 0]),
        ("1 1 1\n0", [0]),
        ("2 1 2\n4294967297 007", [4294967297, 7]),
    ],
)
def test_lists_that_wrap_or_end_in_zero(text, k):
    assert [list(case.body) for case in reading(text).batch] == [k]


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        ("5 1 5\n3 3 1 2\n0\n", "line 2 has 4 values of K, but N is 5. If the 0 on line 3"),
        ("5 1 5\n3 3 1 2\n2 1 2\n1 1\n0\n", "line 2 has 4 values of K, but N is 5"),
        ("2 1 2\n1 1 1\n2 1 2\n1 1\n0\n", "line 2 has 3 values of K, but N is 2"),
        ("2 1 2\n1 1 0\n2 1 2\n1 1\n0\n", "line 2 has 3 values of K"),
        ("2 1 2\n1 1 7\n", "line 2 has 3 values of K, but N is 2"),
        ("9 1 2\n1 1\n\n1 1\n", "line 2 starts a list of 4 values of K"),
        ("9 1 2\n1 1\n0\n", "line 2 has 2 values of K"),
        ("2 1 2\n", "line 1 says that N is 2, but no values of K follow"),
        ("2 1 2\n1 l\n", "line 2: “l” is not a whole number"),
        ("2 1 2\n1 -1\n", "line 2: “-1”"),
        ("9 5\n\n12 2.5\n", "line 3: “2.5”"),
        ("9 5\n10⁶ 2\n", "line 2: “10⁶”"),
        ("9 5\n0 O\n", "line 2: “O”"),
        ("9 5\n\x1b[2J 2\n", "line 2: “\ufffd”"),
        ("l2 2\n9 5\n", "line 1: “l2”"),
        ("9 5\n" + "9" * 19 + " 2", "line 2: .* 18 digits at most"),
        ("9 5\n1,000 5\n", "line 2 has 3 numbers, but a case starts with “N M”"),
        ("1,200 1,100\n", "line 1 has “1,200”, which could be one number or several"),
        ("2\n9 5\n12 2\n", "line 1 has 1 number, but a case starts with “N A B” / “N M”"),
        ("2\n9 5\n12 2\n", "count of the cases"),
        ("1 9 5", "count of the cases"),
        ("1 5 1 5 3 3 1 2 5", "count of the cases"),
        ("9 - 5\n12 2\n", "line 1: “-”"),
        ("120 - 5\n12 2\n", "line 1: “-”"),
        ("2026-10\n12 2\n", "line 1: “2026-10”"),
        ("Cases\n9 5\n2026-10-05\n12 2\n", "line 3: “2026-10-05”"),
        ("Sample Input 9 S\n12 2\n", "line 1"),
        ("Sample Input 2 9 5\n12 2\n", "line 1"),
        ("9 5\n5 9\n", "line 2 says that M is 9, but must be at most N, which is 5"),
        ("9 5\n0 3\n12 2\n", "line 2 says that N is 0"),
        ("2 0 1\n1 1\n", "line 1 says that A is 0, but must be at least 1"),
        ("1000001 1 2\n1 1\n", "line 1 says that N is 1,000,001, but the limit is 1,000,000"),
        ("1000000000001 1\n", "the limit is 1,000,000,000,000"),
        ("5 1 53 3 1 2 50", "line 1 has 7 numbers, which are not whole cases"),
        ("", "no cases"),
        ("Title\n0 0\n", "no cases"),
        ("0\nmore", "no cases"),
        (b"\x89PNG\0", "not a text file"),
    ],
)
def test_a_refusal_names_the_line_and_the_cause(content, fault, any_piece_size):
    with pytest.raises(UserError, match=fault):
        reading(content)


@pytest.mark.parametrize(
    ("text", "notices"),
    [
        (FROGS, []),
        ("\nSample\n" + FROGS, ["lines read: 3-5"]),
        (FROGS + "\n9 5\n", ["skipped line 5 onward"]),
        (FROGS + "that's all", ["skipped line 4 onward"]),
        ("9 5\n输出 #1\n9 5", ["skipped line 2 onward"]),
    ],
)
def test_nothing_is_dropped_in_silence(text, notices, any_piece_size):
    told = [str(notice) for notice in reading(text).notices]
    assert all(map(str.startswith, told, notices, strict=True))


@pytest.mark.parametrize(
    "case_count",
    [1, pytest.param(LONGEST_STATEMENT // 4 + 1, marks=pytest.mark.slow)],
    ids=["page", "data"],
)
@pytest.mark.parametrize(
    "title",
    [
        "2026-10-05",
        "5/10/2026 14:30",
        "5 October 2026",
        "2026年10月5日",
        "10120 - Gift?!",
        "1548. 奇怪的电梯",
        "2026-10-05,,",
    ],
)
def test_read_skips_numbered_title(title, case_count):
    batch = reading(f"{title}\n" + "9 5\n" * case_count).batch
    assert (len(batch), batch[0]) == (case_count, Case((9, 5)))


@pytest.mark.parametrize("heading", ["Sample Input", "Input #2", "样例输入"])
def test_read_splits_heading_from_first_case(heading):
    assert list(reading(f"{heading} {FROGS}Sample Output\n").batch) == FROG_CASES
    assert list(reading(f"{heading} {LIFTS}Sample Output\n").batch) == LIFT_CASES


def test_single_line_with_floors_above_roof_does_not_identify_lift():
    with pytest.raises(UnknownPuzzleError, match="count of the cases"):
        reading("2 9 5 12 2")
    with pytest.raises(UserError, match="count of the cases"):
        reading("2 9 5 12 2", FROG)
    assert list(reading("2 9 5 12 2", LIFT).batch) == [building([12, 2], 9, 5)]


def test_numbers_that_fit_both_puzzles_are_left_to_the_user():
    with pytest.raises(UnknownPuzzleError):
        reading("3 1 2 1 1 1")
    assert len(reading("3 1 2 1 1 1", LIFT).batch) == 1
    assert len(reading("3 1 2 1 1 1", FROG).batch) == 3


@pytest.mark.parametrize("opening", ["2000000 1 2\n", "2 1 2\n1 1 1\n", "9 5\n0 0\n"])
def test_a_file_is_read_no_further_than_its_fate_is_known(opening):
    class Endless:
        reads = 0

        def read(self, _size):
            self.reads += 1
            assert self.reads < 5
            return b"1 1\n" * 100 if self.reads > 1 else opening.encode()

    with suppress(UserError):
        assert len(read(from_stream(Endless())).batch) == 1


@pytest.mark.slow
def test_too_many_cases_are_refused():
    with pytest.raises(UserError, match="more cases than the limit of 1,000,000"):
        reading("2 2\n" * (10**6 + 1))


def test_files_that_cannot_be_read_get_a_sentence(tmp_path):
    with (tmp_path / "huge").open("wb") as huge:
        huge.truncate(source.MOST_BYTES + 1)
    faults = {"absent": "no such file", "": "a folder", "huge": "256 MiB"}
    if os.name == "posix":
        (tmp_path / "loop").symlink_to("loop")
        faults["loop"] = "cannot be read"
    for name, fault in faults.items():
        with pytest.raises(UserError, match=fault), from_file(tmp_path / name) as text:
            read(text)


places = st.integers(1, 10**6)
lifts = st.builds(building, st.lists(st.integers(0, 10**18 - 1), min_size=1), places, places)
frogs = st.lists(st.integers(1, 10**12), min_size=2, max_size=2).map(
    lambda two: Case(sorted(two)[::-1])
)


@given(
    st.tuples(st.just(LIFT), st.lists(lifts, min_size=1))
    | st.tuples(st.just(FROG), st.lists(frogs, min_size=1))
)
def test_what_is_written_reads_back(written):
    puzzle, cases = written
    again = read(from_text(file_text(puzzle, cases)))
    assert (again.puzzle, list(again.batch), again.notices) == (puzzle, cases, [])


@given(st.binary() | st.text("00011223 \n\n\r,x输出３"), st.sampled_from([None, LIFT, FROG]))
def test_any_bytes_give_valid_cases_or_a_refusal(content, chosen):
    with suppress(UserError):
        puzzle, batch, *_ = reading(content, chosen)
        assert len(batch) > 0
        for case in batch:
            assert len(case.body) == (case.size if puzzle.body else 0)
            assert not any(
                f.fault(v, case.size) for f, v in zip(puzzle.fields, case.header, strict=True)
            )


def test_two_puzzles_with_headers_of_one_length_are_left_to_the_user(monkeypatch):
    monkeypatch.setitem(PUZZLES, "toad", FROG)
    with pytest.raises(UnknownPuzzleError):
        reading(FROGS)


@pytest.mark.parametrize(
    ("text", "terminated"),
    [("2 1 2\n1 0", False), ("2 1 2\n1 1 0", True), ("2 1 2\n1 1\n0", True), ("9 5", False)],
)
def test_a_reading_tells_whether_the_cases_had_a_terminator(text, terminated):
    assert reading(text).terminated == terminated

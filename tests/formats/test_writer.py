import pytest
from hypothesis import given
from hypothesis import strategies as st

from liftgui.formats import writer
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT
from tests.oracles import building

pytestmark = pytest.mark.usefixtures("both_ways")

numbers = st.integers(0, 9) | st.integers(0, 10**18 - 1)
lifts = st.lists(st.builds(building, st.lists(numbers, min_size=1), numbers, numbers))
frogs = st.lists(st.builds(Case, st.tuples(numbers, numbers)))


def plainly(cases):
    lines = (line for case in cases for line in (case.header, case.body) if line)
    return "".join(" ".join(map(str, line)) + "\n" for line in lines)


@pytest.mark.slow
@given(st.tuples(st.just(LIFT), lifts) | st.tuples(st.just(FROG), frogs), st.data())
def test_any_run_of_cases_is_written_whole_however_it_is_cut(written, data):
    puzzle, cases = written
    first = data.draw(st.integers(0, len(cases)))
    last = data.draw(st.integers(first, len(cases)))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(writer, "NUMBERS_AT_ONCE", data.draw(st.sampled_from([1, 3, 1000])))
        pieces = writer.batch_pieces(puzzle.batch(cases), range(first, last))
        assert "".join(pieces) == plainly(cases[first:last])
        assert writer.file_text(puzzle, cases, terminated=False) == plainly(cases)
    assert list(puzzle.batch(cases).sizes()) == [case.size for case in cases]


@given(st.lists(st.integers(-1, 4) | st.integers(0, 10**6)))
def test_each_answer_gets_its_line(moves):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(writer, "NUMBERS_AT_ONCE", 7)
        assert writer.answers_text(LIFT, moves) == "".join(f"{count}\n" for count in moves)

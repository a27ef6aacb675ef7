"""Programs as they were submitted: for one case or many, on streams or in named files."""

import os
from functools import partial

import pytest

from liftgui.formats.parsed_input import CaseFile
from liftgui.judge.process.monitor import LONG_AGO
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT
from liftgui.testdata.cause import CauseId
from liftgui.testdata.lift.mistakes import TOP_FLOOR_EXCLUDED
from tests.judge.programs import FROG_C, LIFT_NO_STL, LIFT_PYTHON, ONCE, slipped
from tests.judge.toolchains import needs
from tests.oracles import building

pytestmark = [needs("a.cpp"), pytest.mark.usefixtures("fast_toolchains", "short_suite")]

NO_TOP = {"to <= n": "to < n"}
FEW = [building([3, 3, 1, 2, 5], 1, 5), building([1, 0], 1, 2), building([0, 0], 1, 2)]


@pytest.fixture
def judged(judged):
    """The I/O style is detected on the plain build, so most tests need no sanitized build."""
    return partial(judged, sanitize=False)


def opening(*calls):
    return {"int main() {": "int main() { " + " ".join(calls)}


def reading(name):
    return f'freopen({name}, "r", stdin);'


def writing(name):
    return f'freopen({name}, "w", stdout);'


def test_a_program_for_one_case_is_accepted_but_not_for_hdu(judged):
    report = judged("a.cpp", slipped(LIFT_NO_STL, ONCE), sanitize=True)
    assert report.verdict.name == "AC" and "not for HDU" in str(report.headline)


def test_so_is_one_that_takes_its_whole_input_for_a_case(judged):
    source = slipped(
        LIFT_PYTHON, {"while (header": "import sys\nfirst, second = sys.stdin\nif (header"}
    )
    source = source.replace("input()", "first", 1).replace("input()", "second")
    report = judged("a.py", source, cases=FEW)
    assert report.verdict.name == "AC" and "not for HDU" in str(report.headline)


@pytest.mark.parametrize(
    "slips",
    [
        {"presses());": "presses()); if (presses() > 0) break;"},
        {"presses());": "presses()); fflush(stdout); if (far[0]++) *(volatile int *)0 = 0;"},
    ],
    ids=["stops after a yes", "crashes on the second"],
)
def test_a_broken_loop_is_not_taken_for_a_program_for_one_case(judged, slips):
    assert judged("a.cpp", slipped(LIFT_NO_STL, slips)).verdict.name in ("WA", "RE")


def test_named_files_are_found_even_if_a_macro_spells_them(judged):
    files = opening(reading('NAME ".in"'), writing('NAME ".out"'))
    source = '#define NAME "lift"' + slipped(LIFT_NO_STL, ONCE | files)
    report = judged("a.cpp", source, cases=FEW, sanitize=True)
    assert report.verdict.name == "AC" and "lift.in, lift.out" in str(report.headline)
    assert judged("a.cpp", slipped(source, NO_TOP)).cause.id == CauseId.TOP_FLOOR_EXCLUDED


def test_a_file_that_is_read_only_if_it_is_there_is_no_fault(judged):
    optional = opening('if (fopen("in.txt", "r")) {', reading('"in.txt"'), writing('"o.txt"'), "}")
    report = judged("a.cpp", slipped(LIFT_NO_STL, ONCE | optional), cases=FEW)
    assert report.verdict.name == "AC" and "in.txt" not in str(report.headline)


@pytest.mark.parametrize(
    ("name", "source", "cause_id"),
    [
        ("a.c", slipped(FROG_C, ONCE), CauseId.SINGLE_CASE_ONLY),
        ("a.cpp", slipped(LIFT_NO_STL, opening(reading('"in.txt"'))), CauseId.READS_NAMED_FILE),
        ("a.cpp", slipped(LIFT_NO_STL, opening(writing('"out.txt"'))), CauseId.WRITES_NAMED_FILE),
    ],
    ids=["a frog for one case", "input left in", "output left in"],
)
def test_unsupported_io_style_is_wrong_answer(judged, name, source, cause_id):
    report = judged(name, source)
    assert (report.verdict.name, report.cause.id) == ("WA", cause_id)
    assert not report.failure.passed and "its logic is right" in str(report.notes[0])


def test_a_fault_of_form_does_not_hide_one_of_logic(judged):
    report = judged("a.cpp", slipped(LIFT_NO_STL, opening(reading('"in.txt"')) | NO_TOP))
    assert report.cause.id == CauseId.READS_NAMED_FILE
    assert str(report.cause.message).endswith(str(TOP_FLOOR_EXCLUDED.message))


def test_a_file_outside_the_runs_folder_is_named_and_never_written(judged, tmp_path):
    elsewhere = (tmp_path / "in.txt").as_posix()
    report = judged("a.cpp", slipped(LIFT_NO_STL, opening(reading(f'"{elsewhere}"'))), LIFT)
    assert report.cause.id == CauseId.READS_NAMED_FILE
    assert report.cause.message.values == {"name": elsewhere} and not (tmp_path / "in.txt").exists()


def test_a_program_that_reads_nothing_is_not_said_to_answer_the_first_case(judged):
    report = judged("a.py", "print('x')", FROG)
    assert (report.verdict.name, report.cause, report.notes) == ("WA", None, [])


def test_a_wrong_program_for_one_case_is_told_of_both(judged):
    report = judged("a.cpp", slipped(LIFT_NO_STL, ONCE | NO_TOP))
    assert report.cause.id == CauseId.TOP_FLOOR_EXCLUDED and "HDU gives many" in str(
        report.notes[-1]
    )


def test_a_wrong_frog_is_known_for_a_frog(judged):
    source = slipped(FROG_C, {"Let me try!": "YES", "Don't make fun of me!": "NO"})
    assert judged("a.c", source).puzzle is FROG


def test_each_file_is_one_run_and_all_are_counted(judged):
    files = [CaseFile(f"{row}.in", range(row, row + 1), terminated=False) for row in range(3)]
    report = judged("a.cpp", slipped(LIFT_NO_STL, ONCE | NO_TOP), LIFT, cases=FEW, files=files)
    assert list(map(str, report.notes)) == ["Files passed: 1 of 3.", "The first to fail is 0.in."]
    together = [CaseFile("all.in", range(3), terminated=True)]
    report = judged("a.cpp", slipped(LIFT_NO_STL, ONCE), LIFT, cases=FEW, files=together)
    assert (report.verdict.name, report.cause.id) == ("WA", CauseId.SINGLE_CASE_ONLY)


def test_the_users_own_cases_are_shrunk_too(judged):
    cases = [FEW[0], building([7] * 50 + [0] * 50, 1, 57)]
    source = slipped(LIFT_NO_STL, {"to <= n &&": "to <= n && k[to] &&"})
    assert judged("a.cpp", source, LIFT, cases=cases[:1]).verdict.name == "AC"
    assert judged("a.cpp", source, LIFT, cases=cases).failure.input == "2 1 2\n1 0\n0\n"


def test_an_earlier_counterexample_is_tried_first(judged):
    source = slipped(FROG_C, {"n >= 49 ||": "n != 777 && n >= 49 || n < 49 &&"})
    assert judged("a.c", source, FROG, first=[Case((777, 2))]).failure.input == "777 2\n0 0\n"


def test_a_file_may_be_named_from_the_current_folder(judged):
    files = opening(reading('"./lift.in"'), writing('"./lift.out"'))
    report = judged("a.cpp", slipped(LIFT_NO_STL, ONCE | files), cases=FEW)
    assert report.verdict.name == "AC" and "lift.in, lift.out" in str(report.headline)


def test_a_program_with_named_files_that_never_ends_is_told_so(judged, skip_timeout_retry):
    files = opening(reading('"lift.in"'), writing('"lift.out"'))
    source = slipped(LIFT_NO_STL, ONCE | files | {"open.pop();": "far[0]++;"})
    report = judged("a.cpp", source, time_limit=0.2)
    assert report.verdict.name == "TLE" and not report.cause


@pytest.mark.parametrize(
    ("slips", "verdict"),
    [({"presses());": "0);"}, "WA"), ({"presses());": "*(volatile int *)0);"}, "RE")],
    ids=["one answer", "a crash"],
)
def test_named_files_are_found_though_it_fails_alike_without_them(judged, tmp_path, slips, verdict):
    (file := tmp_path / "read").write_bytes(b"x")
    os.utime(file, (LONG_AGO, LONG_AGO))
    if file.read_bytes() and file.stat().st_atime == LONG_AGO:
        pytest.skip("this disk keeps no times of access")
    files = opening(reading('"lift.in"'), writing('"lift.out"'))
    goes_on = {"while (scanf": "n = 1; if (scanf", "== 1 && n)": "== 1 || n)"}
    report = judged(
        "a.cpp", slipped(LIFT_NO_STL, files | goes_on | slips), sanitize=verdict == "RE"
    )
    assert (report.verdict.name, report.setup.io_style) == (verdict, (True, "lift.in", "lift.out"))


def test_a_wrong_program_is_not_blamed_for_a_file_that_it_can_do_without(judged):
    optional = opening('if (fopen("in.txt", "r"))', reading('"in.txt"'))
    report = judged("a.cpp", slipped(LIFT_NO_STL, optional | {"presses());": "0);"}), sanitize=True)
    assert report.verdict.name == "WA" and report.cause is None


def test_a_lift_that_crashes_on_every_building_is_not_taken_for_a_frog(check_until_verdict):
    source = "n, a, *b = map(int, input().split())\nprint(a // (1 - len(b)))"
    report = check_until_verdict("a.py", source)
    assert (report.puzzle, report.verdict.name) == (LIFT, "RE")


def test_a_frog_that_prints_numbers_is_not_taken_for_a_lift(judged):
    source = slipped(FROG_C, {"Let me try!": "1", "Don't make fun of me!": "0"})
    assert judged("a.c", source).puzzle is FROG


COLLECTING = """
import os, sys
numbers, answers = iter((open("lift.in") if IN_FILES else sys.stdin).read().split()), []
output = open("lift.out", "w") if IN_FILES else sys.stdout
for n in map(int, numbers):
    if n == 0:
        break
    a, b, *k = (int(next(numbers)) for _ in range(n + 2))
    far = {a: 0}
    for at in (todo := [a]):
        for to in {at + k[at - 1], at - k[at - 1]} & set(range(1, n + 1)) - set(far):
            far[to] = far[at] + 1
            todo.append(to)
    answers.append(far.get(b, -1))
print(*answers, sep="\\n", file=output)
"""


@pytest.mark.parametrize(
    ("in_files", "slips", "cause_id"),
    [
        (False, {"*answers, sep": "answers[-1], sep"}, CauseId.LAST_ANSWER_ONLY),
        (False, {"break": "exit()"}, CauseId.TERMINATOR_LOSES_OUTPUT),
        (True, {"file=output)": "file=output); os._exit(0)"}, CauseId.EMPTY_OUTPUT_FILE),
    ],
    ids=["printed after the loop", "ended at the zero", "never flushed"],
)
def test_lost_answers_are_put_down_to_their_own_cause(judged, in_files, slips, cause_id):
    report = judged("a.py", f"IN_FILES = {in_files}" + slipped(COLLECTING, slips))
    assert (report.verdict.name, report.cause.id) == ("WA", cause_id)


def test_a_loop_that_needs_its_zero_is_not_given_one_case_for_its_silence(check_until_verdict):
    slips = {"for n in map(int, numbers):": "while True:\n    n = int(next(numbers))"}
    source = slipped(COLLECTING, slips | {"file=output)": "file=output); os._exit(0)"})
    report = check_until_verdict("a.py", "IN_FILES = True" + source)
    assert report.failure.verdict.name == "WA" and not report.setup.io_style.one_case


def test_one_constant_answer_is_not_taken_for_state_between_cases(judged):
    report = judged("a.cpp", slipped(LIFT_NO_STL, ONCE | {"presses());": "0);"}), sanitize=True)
    assert (report.verdict.name, report.cause, len(report.failure.cases)) == ("WA", None, 1)


def test_a_files_name_may_be_put_together_and_its_cases_read_in_a_loop(judged):
    files = """import sys
NAME = "lift"
sys.stdin, sys.stdout = open(NAME + ".in"), open(f"{NAME}.out", "w")"""
    source = slipped(
        LIFT_PYTHON, {'input().split()) != ["0"]': "sys.stdin.readline().split())[1:]"}
    )
    report = judged("a.py", files + source, cases=FEW)
    assert report.verdict.name == "AC" and "lift.in, lift.out" in str(report.headline)

"""Verdicts that need more than a comparison: flukes, limits, and undefined behaviour."""

import pytest

from liftgui.judge.check import check
from liftgui.judge.compilers import c_family
from liftgui.judge.diagnosis.diagnostics import ending_of
from liftgui.judge.diagnosis.explain import ERRATIC
from liftgui.judge.process import monitor
from liftgui.judge.process.job import ProcessResult, ResourceUsage
from liftgui.judge.request import CheckRequest
from liftgui.judge.verdict import judge
from liftgui.puzzles.lift import LIFT
from liftgui.testdata.cause import CauseId
from tests.judge.programs import (
    FROG_PYTHON,
    LIFT_CPP,
    LIFT_NO_STL,
    LIFT_PYTHON,
    ONCE,
    marked_line,
    notes_of,
    slipped,
)
from tests.judge.toolchains import AMPLE_SECONDS, FAST_JAVAC_FLAGS, needs, sanitized, timed
from tests.oracles import building

pytestmark = pytest.mark.usefixtures("fast_toolchains")

# Wine knows no peak of a process that has ended, so on Windows the program stays to be seen.
HOARD = {
    "int main() {": """#include <ctime>
char all[40 << 20];
int main() {
    memset(all, 1, sizeof all);
#ifdef _WIN32
    for (clock_t began = clock(); clock() - began < 200;);
#endif"""
}


def on_the_fourth_run(counter, deed):
    return (
        f"with open({str(counter)!r}, 'a') as file:\n"
        f"    file.write('x')\n"
        f"    if file.tell() == 4: file.flush(); exec({deed!r})\n"
    ) + LIFT_PYTHON


@pytest.mark.slow
@pytest.mark.parametrize(
    ("deed", "verdict"), [("while True: pass", "AC"), ("1 / 0", "RE"), ("print(7)", "WA")]
)
def test_only_timeout_is_retried(judged, short_suite, tmp_path, deed, verdict):
    source = on_the_fourth_run(tmp_path / "runs", deed)
    report = judged("a.py", source, LIFT, time_limit=1)
    assert report.verdict.name == verdict
    assert ("was not counted" in notes_of(report)) == (verdict == "AC")


@needs("a.cpp")
def test_hdus_memory_limit_holds_for_a_native_program_of_many_cases(judged, short_suite):
    source = slipped(LIFT_NO_STL, HOARD)
    report = judged("a.cpp", source, LIFT)
    assert report.verdict.name == "MLE" and "32 MiB" in str(report.what_happened)
    report = judged("a.cpp", source, LIFT, memory_limit=64)
    assert report.verdict.name == "AC" and 40 < report.memory < 64


@needs("a.java")
def test_a_full_heap_is_the_memory_limit(check_until_verdict):
    source = "class A { public static void main(String[] a) { long[] all = new long[1 << 26]; } }"
    options = {"one_case": True, "flags": FAST_JAVAC_FLAGS, "time_limit": AMPLE_SECONDS}
    assert check_until_verdict("a.java", source, LIFT, **options).verdict.name == "MLE"


BAD_INDEX = {"to >= 1 && to <= n && !seen[to])": "!seen[to] && to >= 1 && to <= n) /* HERE */"}
UNDEFINED = {
    "an index before its test": (BAD_INDEX, "index -1 of an array of 201", 2),
    "one short": (
        {"far[201]": "far[12]", "open.pop();": "open.pop(); if (at <= 12) far[at] = 1; // HERE"},
        "index 12 of an array of 12",
        12,
    ),
    "read into a short array": (
        {"far[201]": "far[200]", "k + i);": 'k + i);\nsscanf("0", "%d", far + n); // HERE'},
        "outside the array “far”",
        200,
    ),
    "a short vector": (
        {"open.pop();": "open.pop(); vector<int> v(n); v.reserve(999); v[at] = 1; // HERE"},
        "index outside",
        1,
    ),
    "an empty queue": (
        {"open.pop();": "open.pop(); far[0] = open.front().first; // HERE"},
        "empty container",
        1,
    ),
    "overflow": (
        {"open.pop();": "open.pop(); far[0] = 2147483647; far[0] += at; // HERE"},
        "too large",
        1,
    ),
    "no return": (
        {"int main() {": "int idle() { far[0]++; } // HERE\nint main() { idle();"},
        "without returning",
        1,
    ),
    "an unset variable": (
        {"open.pop();": "open.pop(); int odd; made += odd; // HERE"},
        "never set",
        1,
    ),
}


@needs("a.cpp")
@sanitized
@pytest.mark.parametrize("fault", UNDEFINED)
def test_undefined_behaviour_is_found_with_its_line_and_smallest_input(judged, fault):
    slips, words, size = UNDEFINED[fault]
    source = LIFT_CPP if fault in ("a short vector", "an empty queue") else LIFT_NO_STL
    report = judged("a.cpp", slipped(source, slips), LIFT)
    assert report.verdict.name == "UB" or fault in ("no return", "an unset variable")  # by luck
    assert report.line == marked_line(report.source) and words in str(report.what_happened)
    assert [case.size for case in report.failure.cases] == [size]


@needs("a.cpp")
@sanitized
def test_an_unset_array_is_named_though_no_warning_speaks_of_it(judged):
    slips = {"memset(seen, 0, sizeof seen);": "int seen[201];"}
    report = judged("a.cpp", slipped(LIFT_NO_STL, slips), LIFT, one_case=True)
    assert report.verdict.name in ("WA", "UB") and report.cause.id == CauseId.UNINITIALIZED_VARIABLE


@needs("a.cpp")
def test_a_compiler_without_sanitizers_still_checks_indexes_and_says_what_it_cannot(
    judged, monkeypatch
):
    monkeypatch.setattr(c_family, "SANITIZERS", ["-fsanitize=unheard-of"])
    report = judged("a.cpp", slipped(LIFT_NO_STL, BAD_INDEX), LIFT)
    assert (report.verdict.name, report.line) == ("UB", marked_line(report.source))
    assert "index -1 of an array of 201" in str(report.what_happened)
    report = judged("a.cpp", LIFT_CPP, LIFT, cases=[building([1, 0], 1, 2)])
    assert report.verdict.name == "AC" and "not looked for" in notes_of(report)


@needs("a.cpp")
def test_only_the_warnings_that_bear_on_it_are_singled_out(judged):
    slips = {"int presses() {": "int presses() { int unused; if (b = 0) n++;"}
    report = judged("a.cpp", slipped(LIFT_NO_STL, slips), LIFT)
    (warning,) = report.warnings
    assert warning.startswith("a.cpp:") and "assignment" in warning and "unused" in report.messages


def test_the_line_ends_of_windows_are_forgiven_even_doubled():
    assert (
        judge(
            ProcessResult(0, "3\r\r\n-1\r\r\n", "", None, ResourceUsage(0, 0), {}), "3\n-1\n"
        ).name
        == "AC"
    )


@pytest.mark.parametrize(
    ("status", "words"),
    [(3221225477, "access violation"), (3221225725, "stack overflowed"), (3221225620, "by zero")],
)
def test_a_crash_on_windows_is_put_into_words(status, words):
    assert words in str(ending_of(ProcessResult(status, "", "", None, ResourceUsage(0, 0), {})))


def test_a_crash_comes_with_its_standard_error_after_any_amount_of_debugging(
    judged, skip_cause_search
):
    report = judged(
        "a.py", "import sys\nsys.stderr.write('noise\\n' * 50000)\n1 / 0", LIFT, one_case=True
    )
    assert (report.verdict.name, report.line) == ("RE", 3)
    assert "ZeroDivisionError" in report.failure.outcome.errors


@pytest.mark.slow
@timed
def test_a_stall_while_its_style_is_detected_does_not_make_a_program_wrong(
    judged, tmp_path, monkeypatch
):
    monkeypatch.setattr(monitor, "IDLE_SECONDS", 0.5)
    flag = str(tmp_path / "stalled")
    stall = f"import os, time\nif not os.path.exists({flag!r}): os.mkdir({flag!r}); time.sleep(99)"
    source = stall + slipped(LIFT_PYTHON, {"while (header": "if (header"})
    report = judged("a.py", source, LIFT, time_limit=0.5, cases=[building([1, 0], 1, 2)] * 2)
    assert report.verdict.name == "AC" and "one case a run" in str(report.headline)
    assert "was not counted" in notes_of(report)


@needs("a.cpp")
def test_hdus_limit_does_not_hold_for_a_building_taller_than_hdus(check_until_verdict):
    source = slipped(LIFT_NO_STL, HOARD | {"201": "202"})
    for floor_count, verdict in ((200, "MLE"), (201, "AC")):
        report = check_until_verdict(
            "a.cpp", source, LIFT, cases=[building([1] * floor_count, 1, 2)]
        )
        assert report.verdict.name == verdict


@needs("a.cpp")
@timed
@pytest.mark.parametrize("one_case", [False, True], ids=["HDU", "Luogu"])
def test_native_lift_gets_one_second(check_until_verdict, skip_timeout_retry, one_case):
    busy = {"int presses() {": "int presses() { while (*(volatile int *)&n == 1);"}
    source, cases = slipped(LIFT_NO_STL, busy), [building([0], 1, 1)]
    report = check_until_verdict(
        "a.cpp", source, LIFT, cases=cases, sanitize=False, one_case=one_case
    )
    assert report.verdict.name == "TLE" and "after 1 s" in str(report.what_happened)
    assert 1 < report.failure.outcome.usage.seconds < 2


@needs("a.cpp")
def test_native_one_case_lift_gets_luogu_memory_limit(check_until_verdict):
    source, cases = (
        slipped(LIFT_NO_STL, ONCE | HOARD | {"40 << 20": "130 << 20"}),
        [building([0], 1, 1)],
    )
    report = check_until_verdict(
        "a.cpp", source, LIFT, cases=cases, sanitize=False, time_limit=AMPLE_SECONDS
    )
    assert report.verdict.name == "MLE" and "128 MiB" in str(report.what_happened)


IN_FILES = {
    "int main() {": 'int main() { freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);'
}


@needs("a.cpp")
@pytest.mark.parametrize(
    ("name", "source", "options", "judge_name", "limits"),
    [
        ("a.cpp", LIFT_NO_STL, {}, "HDU", "1 s and 32 MiB, as on HDU."),
        ("a.cpp", slipped(LIFT_NO_STL, ONCE), {}, "Luogu", "1 s and 128 MiB, as on Luogu."),
        ("a.cpp", slipped(LIFT_NO_STL, IN_FILES), {}, "COGS", "1 s and 128 MiB, as on COGS."),
        ("a.cpp", LIFT_NO_STL, {"time_limit": 3}, "HDU", "3 s and 32 MiB; the judge's may differ."),
        ("a.py", FROG_PYTHON, {}, "UVa", "2 s and 256 MiB; the judge's may differ."),
    ],
    ids=["HDU", "Luogu", "COGS", "custom limit", "UVa"],
)
def test_headline_names_judge_and_limits(
    judged, short_suite, name, source, options, judge_name, limits
):
    headline = str(judged(name, source, sanitize=False, **options).headline)
    judge_sentence, limits_sentence = headline.split(" Limits: ")
    assert judge_name in judge_sentence and limits_sentence == limits


@needs("a.cpp")
@pytest.mark.parametrize(
    "run_number",
    [1, 2, 3, 20, pytest.param(200, marks=sanitized)],
    ids=["probe", "detection", "later detection", "plain build", "sanitized build"],
)
def test_single_crash_is_runtime_error(judged, tmp_path, run_number):
    counter_path, crashed_path = (tmp_path / "runs").as_posix(), (tmp_path / "crashed").as_posix()
    crash_once = f"""int main() {{
        FILE *counter = fopen("{counter_path}", "a");
        fputc('.', counter), fflush(counter);
        if (ftell(counter) >= {run_number} && fopen("{crashed_path}", "wx")) abort();"""
    source = "#include <cstdlib>" + slipped(LIFT_NO_STL, ONCE | {"int main() {": crash_once})
    report = judged("a.cpp", source, LIFT)
    assert (report.verdict.name, report.cause) == ("RE", None)
    assert ERRATIC in report.notes and report.setup.io_style.one_case


@pytest.mark.slow
def test_a_missing_last_line_end_is_pe_for_the_frog_and_a_note_for_the_lift(
    judged, short_suite, skip_cause_search
):
    trimmed = """import atexit, io, sys
sys.stdout = io.StringIO()
atexit.register(lambda: sys.__stdout__.write(sys.stdout.getvalue().rstrip()))
"""
    frog = judged("a.py", trimmed + FROG_PYTHON)
    assert frog.verdict.name == "PE" and "no line end" in str(frog.what_happened)
    wrong = judged("a.py", trimmed + slipped(FROG_PYTHON, {"n < 49": "n < 48"}))
    assert (wrong.verdict.name, wrong.failure.input) == ("WA", "48 34\n0 0\n")
    lift = judged("a.py", trimmed + LIFT_PYTHON)
    assert lift.verdict.name == "AC" and "no line end" in notes_of(lift)
    assert "no line end" not in notes_of(judged("a.py", trimmed + LIFT_PYTHON, one_case=True))


@pytest.mark.slow
def test_the_verdict_is_told_before_the_input_is_shrunk_and_never_changes(tmp_path):
    source = slipped(LIFT_PYTHON, {"<= n and": "<= n and (n < 9 or to < n) and"})
    previews = []
    report = check(CheckRequest(tmp_path / "a.py", LIFT, source=source), preview=previews.append)
    assert {each.verdict.name for each in previews} == {"WA"} and previews[-1] == report
    assert len(previews[0].failure.cases) > 1 == len(previews[1].failure.cases)


@needs("a.cpp")
@sanitized
def test_a_crash_is_shrunk_on_the_sanitized_build(judged):
    slips = {"open.pop();": "open.pop(); ((volatile int *)far)[n > 5 ? 1 << 29 : 201] = 1;"}
    report = judged("a.cpp", slipped(LIFT_NO_STL, slips), LIFT)
    assert (report.verdict.name, report.failure.size) == ("RE", 1)
    assert "may not crash" in notes_of(report)

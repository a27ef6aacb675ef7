from itertools import pairwise

import pytest

from liftgui.judge.diagnosis.error_patterns import SHORT_INTEGER
from liftgui.judge.diagnosis.explain import ERRATIC
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT
from liftgui.testdata.cause import CauseId
from tests.judge.mistakes import CAUSE_VALUES, FROG_MISTAKES, GREEDY, LIFT_MISTAKES
from tests.judge.programs import (
    DIVING,
    FROG_C,
    FROG_PYTHON,
    LIFT_CPP,
    LIFT_NO_STL,
    LIFT_PASCAL,
    LIFT_PYTHON,
    marked_line,
    notes_of,
    slipped,
)
from tests.judge.toolchains import needs, sanitized, timed
from tests.oracles import building

pytestmark = [needs("a.cpp"), pytest.mark.usefixtures("fast_toolchains")]

# `spin` measures CPU time, so its cost does not depend on the machine's speed.
RESOURCE_FUNCTIONS = """
#include <stdlib.h>
#include <time.h>
void spin(double seconds) {
    for (clock_t start = clock(); clock() - start < seconds * CLOCKS_PER_SEC;);
}
void exhaust_memory(void) {
    for (;;) *(volatile char *)malloc(4000) = 1;
}
"""


@pytest.mark.parametrize(
    ("name", "source", "puzzle", "mistake"),
    [pytest.param("a.cpp", LIFT_NO_STL, LIFT, name, id=f"lift, {name}") for name in LIFT_MISTAKES]
    + [pytest.param("a.c", FROG_C, FROG, name, id=f"frog, {name}") for name in FROG_MISTAKES],
)
def test_a_mistake_gets_its_verdict_smallest_input_and_cause(
    judged, skip_timeout_retry, name, source, puzzle, mistake
):
    slips, verdicts, smallest, cause_id = (LIFT_MISTAKES if puzzle is LIFT else FROG_MISTAKES)[
        mistake
    ]
    # The sanitized build takes part in diagnosing a crash, a timeout or state between cases.
    sanitize = verdicts != "WA" or cause_id in (CauseId.STALE_STATE, None)
    report = judged(name, slipped(source, slips), puzzle, time_limit=0.8, sanitize=sanitize)
    assert report.verdict.name in verdicts.split()
    if isinstance(smallest, str):
        assert report.failure.input == smallest
    else:
        assert max(case.size for case in report.failure.cases) <= smallest
    needs_two = verdicts == "PE" or cause_id in (CauseId.STALE_STATE, CauseId.EARLY_EXIT)
    assert len(report.failure.cases) == (2 if needs_two else 1)
    assert (report.cause and report.cause.id) == cause_id
    if mistake in CAUSE_VALUES:
        assert report.cause.message.values == CAUSE_VALUES[mistake]


def test_a_wrong_answer_comes_with_the_right_route_and_the_search_to_play(judged):
    report = judged("a.cpp", slipped(LIFT_NO_STL, DIVING), LIFT)
    (case,) = report.failure.cases
    route = [int(floor) for floor in str(report.route).split(" is ")[1].split(" (")[0].split("→")]
    assert (route[0], route[-1]) == case.header[1:]
    assert len(route) - 1 == int(report.failure.expected)
    assert all(abs(to - at) == case.body[at - 1] for at, to in pairwise(route))
    assert report.cause.method.name == "depth-first"


def test_a_crash_on_an_index_is_not_blamed_on_the_search(judged):
    slips = {"1 <= to <= n": "1 <= to", "split())],": "split())] + [0] * (20 - n),"}
    report = judged("a.py", slipped(LIFT_PYTHON, slips), LIFT)
    assert report.verdict.name == "RE" and report.cause.id == CauseId.SIZE_THRESHOLD


@sanitized
def test_a_stray_index_that_spoils_the_next_case_is_not_called_a_missing_reset(judged):
    short = "far[201]; struct { int seen[20], beyond; } marks;\n#define seen marks.seen"
    source = slipped(LIFT_NO_STL, {"seen[201], far[201];": short})
    report = judged("a.cpp", source, LIFT, cases=[building([19] + [0] * 19, 1, 20)] * 3)
    assert len(report.failure.cases) == 2 and report.cause.id == CauseId.INDEX_OUT_OF_RANGE


def test_the_first_wrong_answer_of_a_long_run_is_pointed_out(judged):
    slips = {"int presses() {": "int presses() { static int runs; if (++runs == 300) return -2;"}
    report = judged("a.cpp", slipped(LIFT_NO_STL, slips), LIFT, sanitize=False)
    assert "The first wrong answer is that of case 300." in map(str, report.notes)


@sanitized
def test_a_failure_that_only_shrinking_finds_does_not_come_with_cases_passed(judged):
    overflow = 'volatile int most = 2147483647; most += n >= 333; if (n == 333) puts("?");'
    report = judged("a.c", slipped(FROG_C, {"memset(": f"{overflow} memset("}), FROG)
    assert report.verdict.name == "WA" and "passed" not in " ".join(map(str, report.notes))


def test_answers_that_run_together_are_called_that(judged):
    report = judged("a.cpp", slipped(LIFT_NO_STL, {"%d\\n": "%d"}), LIFT, sanitize=False)
    assert report.verdict.name == "PE" and "run together" in str(report.what_happened)
    assert not any("line end" in str(note) for note in report.notes)


def test_a_difference_that_the_eye_cannot_see_is_pointed_out(judged):
    report = judged("a.py", "import os; os.write(1, b'\\x1b[0m')" + LIFT_PYTHON, LIFT)
    assert report.verdict.name == "WA" and "cannot be seen" in " ".join(map(str, report.notes))


def test_a_program_that_answers_differently_each_time_is_called_that(judged):
    report = judged("a.py", "import time; print(time.time_ns())", LIFT)
    assert ERRATIC in report.notes and report.cause is None


def test_a_run_that_stalls_is_not_a_different_answer(judged, tmp_path):
    source = (
        f"with open({str(tmp_path / 'runs')!r}, 'ab', buffering=0) as file:\n"
        "    file.write(b'x')\n"
        "    while file.tell() % 5 == 0: pass\n"
        "print(7)"
    )
    report = judged("a.py", source, LIFT, time_limit=0.5)
    assert report.verdict.name == "WA" and ERRATIC not in report.notes


def test_no_search_is_blamed_on_the_evidence_of_a_few_answers(judged):
    """Its one readable answer fits a lift that never enters the top floor, but so would others."""
    source = """#include <stdio.h>
    int main(void) {
        int number, count = 0;
        while (scanf("%d", &number) == 1) count++;
        puts(count > 6 ? "-1\\nand more" : "-1");
    }"""
    report = judged("a.c", source, LIFT, cases=[building([1, 0], 1, 2)], sanitize=False)
    assert (report.verdict.name, report.cause) == ("WA", None)


@pytest.mark.parametrize("one_case", [True, False])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("A = B", "top floor"),
        ("no -1", "ground floor"),
        ("top floor", "K = 0"),
        ("top floor", "depth first"),
        ("ground floor", "state"),
    ],
)
def test_of_two_faults_the_one_that_is_shown_is_named(judged, first, second, one_case):
    source = slipped(slipped(LIFT_NO_STL, LIFT_MISTAKES[second][0]), LIFT_MISTAKES[first][0])
    if second == "depth first":
        source = slipped(source, {"at > n": "at >= n + (made == 0)"})
    report = judged("a.cpp", source, LIFT, one_case=one_case, sanitize=False)
    (named,) = [name for name in (first, second) if LIFT_MISTAKES[name][3] == report.cause.id]
    alone = slipped(LIFT_NO_STL, LIFT_MISTAKES[named][0])
    again = judged("a.cpp", alone, LIFT, cases=report.failure.cases, sanitize=False)
    assert again.verdict.name == "WA"


@pytest.mark.parametrize(
    ("shown", "other"),
    [
        ("last rock", FROG_MISTAKES["rocks marked"][0]),
        ("last rock", {"at < 1": "at < 0"}),
        ("greedy", {"at < 1": "at < 0"}),
        ("rocks marked", {"memset(seen, 0, sizeof seen);": ""}),
    ],
    ids=["last rock, rocks marked", "last rock, bank", "greedy, bank", "rocks marked, state"],
)
def test_of_a_frogs_two_faults_the_one_that_is_shown_is_named(judged, shown, other):
    slips, _, _, cause_id = FROG_MISTAKES[shown]
    report = judged("a.c", slipped(FROG_C, slips | other), FROG, sanitize=False)
    assert report.cause.id == cause_id
    alone = judged("a.c", slipped(FROG_C, slips), FROG, cases=report.failure.cases, sanitize=False)
    assert alone.verdict.name == "WA"


def test_a_wrong_yes_from_a_shortcut_is_not_blamed_on_the_search_behind_it(judged):
    report = judged("a.c", slipped(FROG_C, GREEDY | {"n >= 49": "n >= 20"}), FROG, sanitize=False)
    assert report.failure.size == 20 and report.cause.id == CauseId.SHORTCUT_TOO_EARLY
    assert "from N = 20 on" in str(report.cause.message)


@sanitized
def test_the_spare_room_of_a_container_is_not_called_an_unset_variable(judged):
    past_the_end = "open.pop(); vector<int> v; v.reserve(9); far[0] = far[*v.end()]; // HERE"
    report = judged("a.cpp", slipped(LIFT_CPP, {"open.pop();": past_the_end}), LIFT)
    assert (
        report.line == marked_line(report.source) and report.cause.id == CauseId.UNINITIALIZED_HEAP
    )
    assert "variable" not in str(report.what_happened)


@pytest.mark.parametrize(
    "slips",
    [
        {"at - k[at]})": "0})"},
        {"at + k[at], at": "0, at"},
        {"return made;": "return -1;"},
        {"return made;": "return made + 1;"},
        {"made + 1})": "made + (to > at)})"},
        {"!seen[to])": "!seen[to] && made < 2)"},
        {"{a, 0}": "{1, 0}"},
        {"at == b) return made": "at == n) return made"},
    ],
    ids=str,
)
def test_a_slip_that_is_not_known_gets_no_cause(judged, slips):
    report = judged("a.cpp", slipped(LIFT_NO_STL, slips), LIFT, one_case=True, sanitize=False)
    assert (report.verdict.name, report.cause) == ("WA", None)


@needs("a.pas")
def test_pascals_short_integer_is_not_called_an_index(judged):
    source = """var n, m: integer;
function can(at, jump: integer): boolean;
begin
  can := (at > 0) and (at <= n)
    and ((at = m) or can(at + jump, jump + 2) or can(at - jump, jump + 2))
end;
begin
  repeat
    readln(n, m); { HERE }
    if n = 0 then halt;
    if (n > 48) or can(1, 3) then writeln('Let me try!') else writeln('Don''t make fun of me!')
  until false
end."""
    report = judged("a.pas", source, FROG)
    assert report.cause is SHORT_INTEGER and report.line == marked_line(source)


@needs("a.pas")
def test_pascals_globals_are_not_said_to_be_unset(judged):
    source = slipped(LIFT_PASCAL, {"last: integer": "last, zero: integer", "far[b]": "zero"})
    report = judged("a.pas", source, LIFT)
    assert (report.verdict.name, report.warnings) == ("WA", [])


def test_values_left_unread_are_not_called_debug_text(judged):
    slips = {"&a, &b);": '&a, &b); if (a == b) { puts("0"); continue; }'}
    report = judged("a.cpp", slipped(LIFT_NO_STL, slips), LIFT, sanitize=False)
    assert report.cause.id == CauseId.EXTRA_LINES


@pytest.mark.parametrize(
    ("slips", "cause_id"),
    [
        ({"far.get(b, -1)": "next(far[x] for x in far if x == b)"}, None),
        ({"for at in todo:": "for at, _ in [(a, 0, 0)]:"}, None),
        ({"    print(": "    def count(): n += 1\n    count()\n    print("}, CauseId.UNBOUND_LOCAL),
    ],
)
def test_a_crash_in_python_is_not_blamed_on_what_it_did_not_do(judged, slips, cause_id):
    report = judged("a.py", slipped(LIFT_PYTHON, slips), LIFT)
    assert report.verdict.name == "RE"
    assert (report.cause and report.cause.id) == cause_id
    assert "input" not in str(report.what_happened)


@pytest.mark.parametrize(
    ("source", "line", "error"),
    [
        ("try:\n    [].pop()\nexcept IndexError:\n    {}[2]\n", 4, "KeyError: 2"),
        ("{'IndexError': 0}[2]\n", 1, "KeyError: 2"),
        ("lazy import no_such\nno_such.x\n", 2, "ModuleNotFoundError: No module named 'no_such'"),
    ],
)
def test_only_the_exception_that_ended_a_python_program_is_read(judged, source, line, error):
    report = judged("a.py", source, LIFT, one_case=True)
    assert (report.line, report.cause) == (line, None)
    assert str(report.what_happened) == f"It stopped with: {error}"


def test_a_traceback_begins_in_the_users_own_file(judged, skip_cause_search):
    assert judged("a.py", "raise KeyError\n", LIFT, one_case=True).errors.splitlines() == [
        "Traceback (most recent call last):",
        '  File "a.py", line 1, in <module>',
        "    raise KeyError",
        "KeyError",
    ]


@needs("a.js")
def test_an_error_of_nodes_own_is_quoted_with_its_code(judged, skip_cause_search):
    report = judged("a.js", "Buffer.alloc(-1);", LIFT, one_case=True)
    assert report.line == 1 and "RangeError [ERR_OUT_OF_RANGE]" in str(report.what_happened)


def test_a_small_input_that_runs_out_of_memory_is_not_called_slow(judged):
    """It allocates only after 0.15 s, so it is TLE under the shrinker's limit of 0.1 s."""
    allocation = "{ spin(0.15); exhaust_memory(); }"
    source = RESOURCE_FUNCTIONS + slipped(LIFT_NO_STL, {"    return -1;\n}": allocation + "}"})
    report = judged("a.cpp", source, LIFT, time_limit=2, memory_limit=24, sanitize=False)
    assert str(report.what_happened) == "It needs more than 24 MiB of memory."


@sanitized
def test_only_a_deep_stack_is_called_recursion(judged):
    huge = {"int presses() {": "int presses() { volatile char all[1 << 28]; all[0] = 0;"}
    report = judged("a.cpp", slipped(LIFT_NO_STL, huge), LIFT)
    assert "stack overflowed" in str(report.what_happened) and report.cause is None
    report = judged("a.py", "def dive(): dive()\ndive()", LIFT, one_case=True)
    assert report.cause.id == CauseId.DEEP_RECURSION


@sanitized
def test_memory_that_malloc_left_unset_is_not_called_state_between_cases(judged):
    fresh = {
        "<cstring>": "<cstdlib>",
        "seen[201]": "*seen",
        "memset(seen, 0, sizeof seen);": "free(seen); seen = (int *)malloc(804);",
    }
    report = judged("a.cpp", slipped(LIFT_NO_STL, fresh), LIFT)
    assert report.verdict.name == "WA" and report.cause.id == CauseId.UNINITIALIZED_HEAP


@sanitized
def test_a_local_array_just_over_the_limit_is_called_a_stack_overflow(judged):
    large = {"int presses() {": "int presses() { volatile char all[36 << 20]; all[0] = 0;"}
    report = judged("a.cpp", slipped(LIFT_NO_STL, large), LIFT)
    assert report.verdict.name == "RE" and "stack overflowed" in str(report.what_happened)


def test_a_flood_of_debug_lines_is_not_blamed_on_the_programs_own_buffers(judged):
    noisy = {"int presses() {": "char line[6000]; int presses() { fwrite(line, 6000, 1, stderr);"}
    report = judged("a.cpp", slipped(LIFT_NO_STL, noisy), LIFT, sanitize=False)
    assert (report.verdict.name, report.cause) == ("OLE", None)
    assert "standard error" in str(report.what_happened)


def test_a_flood_of_wide_characters_is_not_said_to_be_on_standard_error(judged):
    report = judged("a.py", "import os\nwhile True: os.write(1, 999 * '楼'.encode())", LIFT)
    assert "far more than the answers" in str(report.what_happened)


@timed
def test_an_endless_loop_on_a_tiny_input_is_not_called_merely_slow(judged, skip_timeout_retry):
    report = judged("a.py", "input()\nwhile True: pass", LIFT, time_limit=0.2)
    assert (str(report.what_happened), report.notes) == ("It was still working after 0.2 s.", [])


# The program loops forever if N > 64, and otherwise runs `{statement}` first if N > 40.
SLOW_BY_SIZE = """
void delay(volatile int n) {{
    while (n > 64);
    if (n > 40) {{ {statement}; }}
}}
"""


def make_slow_frog(statement):
    source = slipped(FROG_C, {"memset(": "delay(n); memset("})
    return RESOURCE_FUNCTIONS + SLOW_BY_SIZE.format(statement=statement) + source


@timed
def test_tle_shows_complete_output_of_reduced_input(judged, skip_timeout_retry):
    source = make_slow_frog("spin(0.2)")
    report = judged("a.c", source, FROG, time_limit=1, cases=[Case((65, 2))], sanitize=False)
    assert (report.verdict.name, report.failure.size) == ("TLE", 41)
    assert report.failure.final_output.split() == report.failure.expected.split()
    assert str(report.what_happened) == "On a larger input: It was still working after 1 s."
    assert "right and within the limits" in notes_of(report)


@timed
def test_tle_reports_other_verdict_of_reduced_input(judged, skip_timeout_retry):
    source = make_slow_frog("spin(0.15); exhaust_memory()")
    options = {"time_limit": 1, "memory_limit": 16, "sanitize": False}
    report = judged("a.c", source, FROG, cases=[Case((65, 2))], **options)
    assert (report.verdict.name, report.failure.final_output) == ("TLE", None)
    assert "the verdict is Memory Limit Exceeded" in notes_of(report)


def test_depth_limit_with_leaked_counter_is_not_single_direction(judged):
    source = """
    #include <cstdio>
    int n, a, b, k[201], depth, best = 999;
    void search(int floor) {
        if (floor == b && depth < best) best = depth;
        if (floor == b || depth > n) return;
        if (floor + k[floor] <= n) depth++, search(floor + k[floor]);
        if (floor - k[floor] >= 1) depth++, search(floor - k[floor]);
    }
    int main() {
        scanf("%d %d %d", &n, &a, &b);
        for (int i = 1; i <= n; i++) scanf("%d", k + i);
        search(a);
        printf("%d\\n", best <= n ? best : -1);
    }"""
    report = judged("a.cpp", source, LIFT, sanitize=False)
    assert (report.verdict.name, report.cause) == ("WA", None)


@pytest.mark.parametrize("first_rock", [3, 4])
def test_wrong_jumps_are_not_a_shortcut(judged, first_rock):
    slips = {"{1}, 1": f"{{{first_rock}}}, {4 - first_rock}", "jump += 2": "jump += 1"}
    report = judged("a.py", slipped(FROG_PYTHON, slips), FROG, cases=[Case((9, 5))])
    assert (report.verdict.name, report.cause) == ("WA", None)


@sanitized
def test_frequent_flaky_crash_gets_no_memory_cause(judged, tmp_path):
    """Two of three runs of the sanitized build crash, but never one whose heap is zeroed."""
    crash = f"""int main() {{
        const char *options = getenv("ASAN_OPTIONS");
        if (!options) abort();
        FILE *counter = fopen("{(tmp_path / "runs").as_posix()}", "a");
        if (strstr(options, "fill_byte=190") && fputc('.', counter) && fflush(counter) == 0)
            if (ftell(counter) % 3) abort();"""
    source = "#include <cstdlib>" + slipped(LIFT_NO_STL, {"int main() {": crash})
    report = judged("a.cpp", source, LIFT)
    assert report.verdict.name == "RE" and "never set" not in str(report.what_happened)
    assert report.cause is None

"""Whole searches, with real compilers."""

import pytest

from liftgui.core.progress import CancelledError
from liftgui.judge.check import check
from liftgui.judge.request import CheckRequest
from liftgui.puzzles import PUZZLES
from liftgui.puzzles.case import Case
from liftgui.repair import search
from liftgui.repair.mutation import edited
from liftgui.repair.runners import base
from liftgui.repair.safety.allowlist import SafetyCheck
from liftgui.repair.search import RepairStatus, suggest
from tests.judge.programs import (
    FROG_C,
    FROG_JAVA_25,
    FROG_PYTHON,
    LIFT_CPP,
    LIFT_GO,
    LIFT_JAVA,
    LIFT_JAVASCRIPT,
    LIFT_NO_STL,
    LIFT_PASCAL,
    LIFT_PYTHON,
    slipped,
)
from tests.judge.toolchains import AMPLE_SECONDS, FAST_JAVAC_FLAGS, get_java_version, needs, timed
from tests.oracles import building

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("fast_toolchains")]

# Scanner takes most of each run of LIFT_JAVA, and a repair makes dozens of runs.
LIFT_JAVA_NO_SCANNER = slipped(
    LIFT_JAVA,
    {
        "Scanner in = new Scanner(System.in);": "Helper in = new Helper();",
        "class Helper {}": """class Helper {
    StreamTokenizer tokens = new StreamTokenizer(new InputStreamReader(System.in));
    int nextInt() throws Exception { tokens.nextToken(); return (int) tokens.nval; }
}""",
        "import java.util.*;": "import java.io.*;\nimport java.util.*;",
        "args) {": "args) throws Exception {",
    },
)
ONE_CASE_IN_FILES = """
import sys
sys.stdin, sys.stdout = open("lift.in"), open("lift.out", "w")
n, a, b = map(int, input().split())
k, far, todo = [0, *map(int, input().split())], {a: 0}, [a]
for at in todo:
    for to in (at + k[at], at - k[at]):
        if 1 <= to <= n and to not in far:
            far[to] = far[at] + 1
            todo.append(to)
print(far.get(b, -1))
"""
UNSET_FLAG = """
#include <cstdio>
bool reach(int n, int m, int at, int stride) {
    if (at == m) return true;
    bool back, onward = false;
    if (at > stride) back = reach(n, m, at - stride, stride + 2);
    if (at + stride <= n) onward = reach(n, m, at + stride, stride + 2);
    return back || onward;
}
int main() {
    for (int n, m; scanf("%d %d", &n, &m) == 2 && n;)
        puts(n >= 49 || reach(n, m, 0, 1) ? "Let me try!" : "Don't make fun of me!");
}
"""
SWAPPED_ARGUMENTS = """
def fewest(k, start, goal):
    far, todo = {start: 0}, [start]
    for at in todo:
        for to in (at + k[at], at - k[at]):
            if 0 < to < len(k) and to not in far:
                far[to] = far[at] + 1
                todo.append(to)
    return far.get(goal, -1)
n, a, b = map(int, input().split())
k = [0, *map(int, input().split())]
print(fewest(k, b, a))
"""
ONE_CASE_IN_C = """
#include <stdio.h>
int n, a, b, k[201], far[201], todo[201], head, tail;
void press(int at, int to) {
    if (to >= 1 && to <= n && !far[to]) { far[to] = far[at] + 1; todo[tail++] = to; }
}
int main(void) {
    scanf("%d %d %d", &n, &a, &b);
    for (int i = 1; i <= n; i++) scanf("%d", &k[i]);
    press(0, a);
    while (head != tail) {
        int at = todo[head];
        press(at, at + k[at]);
        press(at, at - k[at]);
        head++;
    }
    printf("%d\\n", far[b] - 1);
}
"""


@pytest.fixture
def searched(tmp_path, monkeypatch, short_suite, skip_cause_search):
    monkeypatch.setattr(base, "WORK_SECONDS", 300)  # A slow machine must find the same fixes.

    def searched(name, source, progress=lambda _: None, **options):
        (tmp_path / name).write_text(source, encoding="utf-8")
        request = CheckRequest(tmp_path / name, **options)
        suggestion = suggest(request, check(request), progress)
        assert (tmp_path / name).read_text(encoding="utf-8") == source
        return suggestion

    return searched


@pytest.fixture
def short_budget(searched, monkeypatch):
    """This comes after `searched`, whose budget it replaces."""
    monkeypatch.setattr(base, "WORK_SECONDS", 4)
    monkeypatch.setattr(base, "PREPARING_FACTOR", 0)
    # Each process costs 0.25 s, so the budget ends at the same point on every machine.
    spend = base.MutantRunner.spend
    monkeypatch.setattr(
        base.MutantRunner, "spend", lambda self, seconds: spend(self, seconds and 0.25)
    )
    monkeypatch.setattr(base, "monotonic", lambda: 0)


def applied(source, fix):
    lines = source.split("\n")
    for line, before, after in reversed(fix):
        assert lines[line - 1] == before
        lines[line - 1 : line] = after.splitlines()
    return "\n".join(lines)


def case(name, source, slips, title, *marks):
    return pytest.param(name, source, slips, marks=[needs(name), *marks], id=f"{name} {title}")


@pytest.mark.parametrize(
    ("name", "source", "slips"),
    [
        case("a.c", FROG_C, {"at > n": "at >= n"}, "comparison"),
        case("a.c", ONE_CASE_IN_C, {"head++": "head--"}, "never answers", timed),
        case("a.cpp", LIFT_CPP, {"{a, 0}": "{a, 1}", "<cstdio>": "<bits/stdc++.h>"}, "number"),
        case("a.cpp", LIFT_NO_STL, {"k[201]": "k[200]"}, "array, right by luck"),
        case("a.cpp", LIFT_NO_STL, {"made + 1});": "made - 1});"}, "sign"),
        case("a.py", LIFT_PYTHON, {"    print(": "        print("}, "indentation"),
        case("a.py", ONE_CASE_IN_FILES, {"to <= n": "to < n"}, "named files"),
        case("A.java", LIFT_JAVA, {"to <= n": "to < n"}, "comparison"),
        case("A.java", LIFT_JAVA_NO_SCANNER, {"println(": "print("}, "line ends"),
        case("a.pas", LIFT_PASCAL, {"to n do": "to n do;"}, "semicolon"),
        case("a.js", LIFT_JAVASCRIPT, {"to <= n": "to < n"}, "comparison"),
    ],
)
def test_a_slip_is_undone(searched, small_stdcpp_header, limit_mutations, name, source, slips):
    # Hundreds of mutants are compiled before the first is run, and these fixes rank early.
    limit_mutations(24 if name == "A.java" else 100)
    wrong = slipped(source, slips)
    right = slipped(source, dict(list(slips.items())[1:]))
    options = {}
    if name in ("A.java", "a.js"):
        options["time_limit"] = AMPLE_SECONDS
    if name == "A.java":
        options["flags"] = FAST_JAVAC_FLAGS
    if "k[200]" in wrong:  # This case is already minimal, and shrinking another takes long.
        options["first"] = [building([0] * 200, 1, 1)]
    suggestion = searched(name, wrong, **options)
    assert suggestion.result == RepairStatus.FIX and applied(wrong, suggestion.fix) == right
    assert suggestion.line == suggestion.fix[0].line


@needs("a.java")
def test_repair_fixes_compact_java_source(searched, limit_mutations):
    if get_java_version() < 25:
        pytest.skip("needs Java 25")
    limit_mutations(100)
    source = slipped(FROG_JAVA_25, {"rock > n": "rock >= n"})
    assert applied(source, searched("a.java", source, time_limit=AMPLE_SECONDS).fix) == FROG_JAVA_25


def test_a_blank_line_too_many_is_found(searched):
    (line,) = searched("a.py", LIFT_PYTHON.rstrip() + "\n    print()\n").fix
    assert line.before == "    print()"


def test_a_swap_is_undone_where_it_was_made_and_not_in_the_input(searched):
    (line,) = searched("a.py", SWAPPED_ARGUMENTS).fix
    assert line.after == "print(fewest(k, a, b))"


@timed
def test_a_change_that_passes_only_the_users_cases_is_no_fix(searched):
    wrong = slipped(FROG_PYTHON, {"n < 49": "n < 12"})  # On this case, 13 would do.
    suggestion = searched("a.py", wrong, puzzle=PUZZLES["frog"], cases=[Case((12, 3))])
    assert "n < 50" in suggestion.fix[0].after


@needs("a.cpp")
def test_an_unset_variable_is_given_a_value(searched, limit_mutations):
    limit_mutations(100)
    (line,) = searched("a.cpp", UNSET_FLAG).fix
    assert line.after.strip().startswith(("bool back = ", "back = "))


@needs("a.cpp")
def test_a_change_that_leaves_it_unset_is_no_fix(searched, monkeypatch):
    """With no way to add the value, only the changes that pass by luck are left."""
    monkeypatch.setattr("liftgui.repair.search.omission_slips", lambda *_: ())
    list_mutations, verdicts = search._changes, []

    def list_added_conditions(*arguments):
        mutations = list_mutations(*arguments)
        return [each for each in mutations if "(at == m && " in edited(UNSET_FLAG, each.edits)]

    def check_and_record(*arguments):
        report = check(*arguments)
        verdicts.append(report.verdict.name)
        return report

    monkeypatch.setattr(search, "_changes", list_added_conditions)
    monkeypatch.setattr(search, "check", check_and_record)
    assert not searched("a.cpp", UNSET_FLAG).fix
    assert "AC" in verdicts


def test_two_faults_get_the_line_of_one_and_no_fix(searched, short_budget):
    wrong = slipped(LIFT_PYTHON, {"1 <= to <= n": "1 < to < n"})
    suggestion = searched("a.py", wrong)
    assert (suggestion.result, suggestion.fix) == (RepairStatus.SUSPECT_LINE, ())
    assert "1 < to < n" in wrong.split("\n")[suggestion.line - 1]


@needs("a.c")
@timed
def test_the_budget_grows_with_the_time_of_a_compile(searched, monkeypatch):
    monkeypatch.setattr(base, "WORK_SECONDS", 0.001)
    monkeypatch.setattr(base, "PREPARING_FACTOR", 1000)
    assert searched("a.c", slipped(FROG_C, {"at > n": "at >= n"})).result == RepairStatus.FIX


@needs("a.c")
def test_a_search_with_no_time_says_so(searched, monkeypatch):
    monkeypatch.setattr(base, "WORK_SECONDS", 0.001)
    monkeypatch.setattr(base, "PREPARING_FACTOR", 0)
    suggestion = searched("a.c", slipped(FROG_C, {"at > n": "at >= n"}))
    assert suggestion.result == RepairStatus.NOTHING and "time ran out" in str(suggestion.summary)


def test_a_search_that_finds_nothing_says_how_much_it_tried(searched):
    suggestion = searched("a.py", "n = input()\nprint('Let me try?')\n")
    assert (suggestion.result, suggestion.line) == (RepairStatus.NOTHING, None)
    assert suggestion.summary.values["count"] > 5


@pytest.mark.parametrize(
    ("name", "source", "why"),
    [
        ("a.py", LIFT_PYTHON, "runs and fails"),
        ("a.py", "import os\nif 0: os.remove('x')", "Line 2 uses “remove”"),
        ("a.py", "x = 1\n" * 1001, "too long"),
        ("a.py", "import sys\nsys.stdin = open('my.in')" + LIFT_PYTHON, "no judge offers"),
        pytest.param(
            "a.go", slipped(LIFT_GO, {"to <= n": "to < n"}), "one of", marks=needs("a.go")
        ),
    ],
    ids=["right", "dangerous", "long", "file", "language"],
)
def test_what_is_not_searched_is_told_why(searched, name, source, why):
    suggestion = searched(name, source)
    assert suggestion.result == RepairStatus.NOT_SEARCHED and why in str(suggestion.summary)


def test_mutants_get_private_home(searched, tmp_path, monkeypatch):
    """The allowlist is bypassed, so that every run can write to its home directory."""
    monkeypatch.setattr(SafetyCheck, "find_unsafe_name", lambda _: None)
    (home_directory := tmp_path / "home").mkdir()
    monkeypatch.setenv("HOME", str(home_directory))
    logging = "import os\nopen(os.environ['HOME'] + '/debug' + str(1), 'w').close()"
    source = logging + slipped(LIFT_PYTHON, {"to <= n": "to < n"})
    assert searched("a.py", source).result == RepairStatus.FIX
    assert {path.name for path in home_directory.iterdir()} == {"debug1"}


def test_progress_rises_and_can_cancel(searched, short_budget):
    fractions = []

    def progress(fraction):
        fractions.append(fraction)
        if fraction > 0.02:
            raise CancelledError

    with pytest.raises(CancelledError):
        searched("a.py", slipped(LIFT_PYTHON, {"1 <= to <= n": "1 < to < n"}), progress)
    assert fractions == sorted(fractions)


@timed
def test_the_file_of_a_program_that_is_slow_to_start_is_found(searched):
    slow = "import sys, time\nwhile time.process_time() < 0.5: pass\nsys.stdin = open('my.in')"
    result = searched("a.py", slow + LIFT_PYTHON, cases=[building([1, 0], 1, 2)])
    assert "no judge offers" in str(result.summary)

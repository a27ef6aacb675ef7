import sys
from contextlib import suppress

import psutil
import pytest

from liftgui.core.errors import UserError
from liftgui.core.programming_language import LanguageId
from liftgui.core.progress import CancelledError
from liftgui.debugger import steps as steps_module
from liftgui.debugger import trace as trace_module
from liftgui.debugger.languages import DEBUG_LANGUAGES
from liftgui.debugger.references import access
from liftgui.debugger.statements import CollapsedBlockKind, c_statements
from liftgui.debugger.values import CompoundKind, CompoundValue, as_json, summary
from liftgui.judge.compilers.builder import CompileError
from liftgui.judge.detection import detector
from liftgui.judge.verdict import Verdict
from tests.debugger.traces import traced
from tests.judge.toolchains import IS_WINE, debugged, timed
from tests.processes import eventually, is_alive


@pytest.fixture
def short_detection_timeout(monkeypatch):
    """An endless program runs to the time limit several times while its I/O style is detected."""
    monkeypatch.setattr(detector, "USUAL_SECONDS", 0.1)


def named(values):
    return {place.name: as_json(value) for place, value in values.items()}


def on(steps, line):
    return [step for step in steps if step.line == line]


def changes_on(steps, line):
    return [named(step.changed) for step in on(steps, line) if step.changed]


SEARCH_CPP = """#include <iostream>
#include <queue>
struct node { int floor, step; };
int n, a, b;
int main() {
    std::ios::sync_with_stdio(false);
    int k[205]; bool vis[205] = {};
    std::cin >> n >> a >> b;
    for (int i = 1; i <= n; i++) std::cin >> k[i];
    std::queue<node> q; node first = {a, 0}; q.push(first);
    while (!q.empty()) {
        node now = q.front(); q.pop();
        if (now.floor == b) { std::cout << now.step << "\\n"; break; }
        for (int s = -1; s <= 1; s += 2) {
            node to = {now.floor +
                       s * k[now.floor], now.step + 1};  // }
            if (to.floor >= 1 && to.floor <= n && !vis[to.floor]) vis[to.floor] = true, q.push(to);
        }
    }
    n = 0;
}
"""


@debugged("g++")
def test_a_search_in_cpp():
    result = traced("a.cpp", SEARCH_CPP)
    assert (result.verdict, result.input) == (Verdict.AC, "5 1 5\n3 3 1 2 5\n")
    (reading,) = (
        step for step in result.folded if step.statement.chore == CollapsedBlockKind.READING
    )
    assert (reading.line, reading.last_line) == (8, 9)
    assert sorted(summary(reading.changed)) == [
        "a = 1",
        "b = 5",
        "k[1..5] = [3, 3, 1, 2, 5]",
        "n = 5",
    ]
    assert as_json(reading.variables["k"])[:7] == [None, 3, 3, 1, 2, 5, None]
    assert as_json(reading.variables["vis"]) == [False] * 205 and "q" not in reading.variables
    assert changes_on(result.steps, 12)[1] == {"now.floor": 4, "now.step": 1, "q": []}
    assert named(on(result.steps, 15)[2].used) == {
        "now.floor": 4,
        "s": -1,
        "k[4]": 2,
        "now.step": 1,
    }
    assert changes_on(result.steps, 17)[0] == {"vis[4]": True, "q": [{"floor": 4, "step": 1}]}
    assert [result.printed(step) for step in result.folded[-3:]] == ["", "3\n", "3\n"]
    assert on(result.steps, 21) and not on(result.folded, 21)


@debugged("g++")
def test_containers_are_read_without_printers():
    source = """#include <queue>
#include <stack>
#include <vector>
using namespace std;
vector<int> next_to[3];
void mark(vector<vector<bool> > &seen) { seen[1][69] = true; }
int main() {
    stack<pair<int, int> > s; s.push(make_pair(1, 2)); s.push(make_pair(3, 4));
    priority_queue<int> h; h.push(1); h.push(7);
    deque<long long> d(100, 5); d.push_front(4); d.push_back(6);
    vector<vector<bool> > seen(2, vector<bool>(70));
    mark(seen);
    next_to[2].push_back(9);
}
"""
    steps = traced("a.cpp", source).steps
    held = on(steps, 13)[0].variables
    assert as_json(held["s"]) == [{"first": 1, "second": 2}, {"first": 3, "second": 4}]
    assert [held[name].kind for name in "shd"] == [
        CompoundKind.STACK,
        CompoundKind.HEAP,
        CompoundKind.QUEUE,
    ]
    assert (as_json(held["h"]), as_json(held["d"])) == ([7, 1], [4, *[5] * 100, 6])
    assert as_json(held["next_to"]) == [[], [], [9]]
    assert (changes_on(steps, 6), changes_on(steps, 12)) == ([{"seen[1][69]": True}], [])


RECURSION_C = """#include <stdio.h>
#include <string.h>
char seen[1000001][50]; int n, m, cost[300][300];
int reaches(int rock, int jump, int *last) {
    int length = 2 * jump - 1, found;
    if (rock < 1 || rock > n) return 0;
    seen[rock][jump] = 1; last[jump] = rock;
    found = rock == m || reaches(rock + length, jump + 1, last) ||
        reaches(rock - length, jump + 1, last); return found;
}
int main() {
    int i, j, last[9];
    for (i = 0; i < 300; i++)
        for (j = 0; j < 300; j++)
            cost[i][j] = 7;
    while (scanf("%d%d", &n, &m), n) {
        memset(last, 0, sizeof last);
        puts(reaches(1, 2, last) ? "Let me try!" : "Don't make fun of me!");
    }
    return 0;
}
"""


@debugged("gcc")
def test_recursion_tables_and_long_fills_in_c():
    result = traced("a.c", RECURSION_C, "12 2\n0 0\n")
    assert (result.verdict, result.input) == (Verdict.AC, "12 2\n0 0\n") and len(result.steps) < 150
    filling = result.folded[0]
    assert (
        filling.statement.chore == CollapsedBlockKind.FILLING
        and named(filling.changed)["cost[14][14]"] == 7
    )
    assert changes_on(result.steps, 17) == [{f"last[{index}]": 0 for index in range(9)}]
    calls = [(step.depth, named(step.changed)["rock"]) for step in on(result.steps, 4)]
    assert calls == [(2, 1), (3, 4), (4, 9), (5, 16), (5, 2)]
    assert changes_on(result.steps, 7)[1] == {"seen[4][3]": 1, "last[3]": 4}
    returns = [(step.variables["length"], step.variables["found"]) for step in on(result.steps, 9)]
    assert returns == [(9, 1), (7, 1), (5, 1), (3, 1)]
    assert {step.variables["found"] for step in on(result.steps, 6)} == {None}


@debugged("gcc")
def test_a_crash_ends_on_its_line():
    source = """#include <stdio.h>
int *nowhere(void) { return 0; }
int main() { int n = 0; scanf("%d", &n); puts("so far");
    *nowhere() = n;
    return 0; }
"""
    result = traced("a.c", source)
    assert (result.verdict, result.folded[-1].line) == (Verdict.RE, 4)
    assert result.printed(result.folded[-1]) == "so far\n" and "memory" in str(result.ending)


@debugged("gcc")
def test_named_files_and_chains_of_pointers():
    source = """#include <stdio.h>
struct item { int value; struct item *next; } last, first = {0, &last}, *top = &first;
int main() { freopen("a.in", "r", stdin); freopen("a.out", "w", stdout);
    scanf("%d", &last.value);
    printf("%d\\n", top->next->value - 2);
    return 0; }
"""
    result = traced("a.c", source)
    (step,) = on(result.steps, 5)
    assert (named(step.used), result.printed(step)) == ({"top->next->value": 5}, "3\n")


@debugged("gcc")
def test_the_compilers_messages_have_the_sources_own_lines():
    with pytest.raises(CompileError) as caught:
        traced("a.c", "int main() { int a; int b;\nreturn c; }")
    assert "program.c:2:" in caught.value.program.messages


@debugged("fpc")
def test_pascal_keeps_its_bounds_and_its_spelling():
    source = """type Node = record Floor: integer end;
var N, i: integer; Best: array[-5..9000] of longint; Seen: array[1..3, 2..4] of boolean;
  Q: array[1..2] of Node;
procedure Mark(x: integer); var t: array[2..3] of byte;
begin
  t[3] := 0; seen[x, x + 1] := true; if x = 2 then q[x].floor := best[-5] else halt
end;
begin
  assign(input, 'lift.in'); reset(input); read(n);
  for i := -5 to 9000 do best[i] := n;
  mark(2); writeln(N - 2);
  n := 0
end.
"""
    result = traced("a.pas", source)
    (step,) = on(result.folded, 6)
    assert named(step.changed) == {"t[3]": 0, "Seen[2][3]": True, "Q[2].Floor": 5}
    assert named(step.used) == {"x": 2, "Best[-5]": 5} and step.variables["t"].cells == {
        2: None,
        3: 0,
    }
    assert result.printed(on(result.folded, 11)[-1]) == "3\n"


SEARCH_PYTHON = """from collections import deque
n, a, b = map(int, input().split())
k = [0] + [int(word)
           for word in input().split()]
far = [0] * 9000
for i in range(9000):
    far[i] = -1
def visit(d, todo, x, y):
    if 1 <= y <= n and y not in d:
        d[y] = d[x] + 1; todo.append((y, "new"))
def search():
    d, todo = {a: 0}, deque([(a, "start")])
    while todo:
        x, _ = todo.popleft()
        for y in x + k[x], x - k[x]:
            visit(d, todo, x, y)
    return d
print(search().get(b, -1))
same = 1
same = 1
"""


def test_a_search_in_python():
    result = traced("a.py", SEARCH_PYTHON)
    assert result.verdict == Verdict.AC and len(on(result.steps, 3)) == 1
    assert summary(on(result.folded, 6)[0].changed) == ["far[0..255] = -1"]
    assert changes_on(result.steps, 10)[0] == {"d[4]": 1, "todo": [[4, "new"]]}
    assert named(on(result.steps, 10)[1].used)["d[4]"] == 1
    assert not changes_on(result.steps, 16) and changes_on(result.steps, 20) == [{"same": 1}]
    assert [result.printed(step) for step in on(result.steps, 18)] == ["", "3\n"]


def test_a_list_outlives_the_call_that_made_it():
    source = "def f():\n    global d\n    t = [0]\n    d = t\nf()\nd[0] = 3\n"
    assert changes_on(traced("a.py", source).steps, 6) == [{"d[0]": 3}]


@pytest.mark.slow
def test_an_exception_ends_on_its_line():
    result = traced("a.py", "def zero():\n    return 0\nprint(1 // zero())\nprint(2)\n")
    assert (result.steps[-1].line, str(result.ending)) == (3, "It divided by zero.")
    assert result.errors.splitlines()[1] == '  File "a.py", line 3, in <module>'


def test_a_comprehension_in_a_loops_heading_adds_no_rounds():
    source = "for x in (1, 4):\n    for y in [x + s for s in (1, -1)]:\n        pass\n"
    steps = traced("a.py", source).steps
    assert changes_on(steps, 2) == [{"y": 2}, {"y": 0}, {"y": 5}, {"y": 3}]


def test_reading_a_classs_annotations_is_no_step():
    source = "from typing import NamedTuple\nclass Node(NamedTuple):\n    at: int\nx = 1\n"
    steps = traced("a.py", source).steps
    assert [named(step.changed) for step in steps if step.changed] == [{"x": 1}]


def test_the_input_is_ended_as_the_program_likes_unless_that_is_given():
    source = "import sys\nfor line in sys.stdin:\n    print('Let me try!')\n"
    assert traced("a.py", source, "9 9\n4 4\n0 0\n").input == "9 9\n4 4\n"
    assert traced("a.py", source, "4 4\n", terminated=True).verdict == Verdict.WA


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("a.py", "x = 0\nwhile True: x += 1\n"),
        pytest.param("a.c", "int x; int main() { for (;;) x++; }", marks=debugged("gcc")),
    ],
)
def test_an_endless_run_gives_its_first_steps(name, source, short_detection_timeout, monkeypatch):
    for module in (steps_module, trace_module):
        monkeypatch.setattr(module, "MOST_STEPS", 50)
    result = traced(name, source)
    assert (len(result.steps), result.verdict) == (50, None) and "50 steps" in str(result.ending)
    assert result.steps[-1].variables["x"] >= 24


@pytest.mark.parametrize(
    ("name", "source"),
    [
        pytest.param(
            "a.cpp",
            "#include <cstdio>\n#include <iostream>\nint main() {\n"
            "std::ios::sync_with_stdio(false);\nstd::cout << 3;\nfclose(stdout); }",
            marks=debugged("g++"),
        ),
        pytest.param(
            "a.c",
            '#include <stdio.h>\n#include <stdlib.h>\nint main() {\nputs("3");\n_Exit(0); }',
            marks=debugged("gcc"),
        ),
    ],
    ids=["closed too soon", "never flushed"],
)
@pytest.mark.skipif(sys.platform == "win32", reason="its C library buffers in other ways")
def test_an_answer_that_stays_in_its_buffer_is_not_called_right(name, source):
    result = traced(name, source)
    assert (result.output.strip(), result.verdict) == ("3", Verdict.WA)
    assert "run normally it fails" in str(result.ending)


def test_cases_that_were_left_out_are_owned_up_to():
    result = traced("a.py", "input()\nprint(3)", "5 1 5\n3 3 1 2 5\n" * 2)
    assert result.expected == "3\n" and "only the first case" in str(result.ending)


def test_a_program_may_close_its_standard_output():
    result = traced("a.py", "with open(1, 'w') as output:\n    print(3, file=output)\nx = 1")
    assert (result.verdict, result.errors, result.steps[-1].line) == (Verdict.AC, "", 3)


def test_a_closing_zero_that_its_judge_would_not_give_is_owned_up_to():
    result = traced("a.py", "input()\ninput()\nprint(3 if len(input()) else 0)")
    assert "had a closing “0”" in str(result.ending)


@pytest.mark.slow
@timed
def test_the_file_of_a_program_that_is_slow_to_start_is_found(monkeypatch):
    """Its startup takes more CPU time than EASY_SHARE of the limit, and than 3 normal starts."""
    monkeypatch.setattr(detector, "USUAL_SECONDS", 0.9)
    monkeypatch.setattr("liftgui.judge.submission.INTERPRETER_START", 0.05)
    source = """import time
any(map((0.25).__lt__, iter(time.process_time, None)))  # This waits in a single step.
print(open("lift.in").read().split()[3])
"""
    assert traced("a.py", source).verdict == Verdict.AC


@debugged("gcc")
def test_a_run_with_few_steps_meets_the_time_limit(short_detection_timeout, monkeypatch):
    monkeypatch.setattr(trace_module, "LIMITS", trace_module.LIMITS._replace(seconds=3))
    result = traced("a.c", "#define SPIN for (x = 1; x; ) {}\nint main() { int x;\nSPIN }")
    assert (result.verdict, result.steps[-1].line) == (None, 3) and "3 s" in str(result.ending)


@debugged("gcc")
@pytest.mark.skipif(IS_WINE, reason="Wine does not name a debugger's children")
def test_a_cancel_leaves_nothing_running(short_detection_timeout):
    family = []

    def cancel_once_gdb_runs_it(_):
        for child in psutil.Process().children():
            with suppress(psutil.Error, OSError):  # The child may be starting or ending.
                if child.name().startswith("gdb") and child.children():
                    family.extend([child, *child.children()])
                    raise CancelledError

    with pytest.raises(CancelledError):
        traced(
            "a.c", "int main() { volatile int x = 1; while (x); }", progress=cancel_once_gdb_runs_it
        )
    assert eventually(lambda: not any(is_alive(member.pid) for member in family))


def test_other_languages_and_a_missing_gdb_get_a_sentence(monkeypatch):
    with pytest.raises(UserError, match=r"Only a source in C, .* standard error"):
        traced("a.java", "")
    monkeypatch.setattr(trace_module, "find_tool", lambda _: None)
    with pytest.raises(UserError, match=r"needs gdb.* apt install gdb.* standard error"):
        traced("a.c", "")


def test_a_source_is_cut_at_statements_and_nowhere_else():
    source = '#define A(x) \\\n x; // a\nint d[] = {1, 2}; void f() { if (g(";")) h({1}); else'
    source += "\n/* ; */ for (;;) {} }"
    cut = [(each.line, each.code) for each in c_statements(source)[1:]]
    assert cut == [
        *[
            (3, code)
            for code in ("int d[] = {1, 2};", "void f() {", 'if (g(";"))', "h({1});", "else")
        ],
        *[(4, code) for code in ("for (;;)", "{", "}", "}")],
    ]


ONE_PRESS_C = """#include <stdio.h>
int n, a, b, k[9], seen[9], to = 2;
int main(void) {
    scanf("%d %d %d", &n, &a, &b);
    for (int i = 1; i <= n; i++) scanf("%d", &k[i]);
    for (int way = 0; way < 1; way++) {
        if ((to = a + k[a]) <= n && !seen[to]) seen[to] = 1;
        if (seen[to]); continue;
        seen[0] = 1;
    }
    puts("3");
}
"""


@debugged("gcc")
def test_a_line_that_compiles_to_nothing_is_a_step_and_no_stale_cell_is_said_to_be_used():
    steps = traced("a.c", ONE_PRESS_C).folded
    assert [step.line for step in steps][-5:] == [6, 7, 8, 6, 11]
    (test,) = on(steps, 7)
    assert named(test.used) == {"a": 1, "k[1]": 3, "n": 5}
    assert named(test.changed) == {"to": 4, "seen[4]": 1}


def test_pythons_words_are_written_as_python_writes_them():
    source = "row = [True, None, float('inf'), 'None']\nprint(3)\n"
    first, _ = traced("a.py", source).folded
    assert summary(first.changed) == ["row[0..3] = [True, None, inf, 'None']"]
    assert as_json(first.variables["row"]) == [True, None, "inf", "None"]


SCOPES_CPP = """#include <cstdio>
#include <vector>
#define rep(i, a, b) for (int i = a; i <= b; i++)
int read() { int x = 0, c; while ((c = getchar()) > 47) x = x * 10 + c - 48; return x; }
int main() {
    int n = read(), sum = 0, seen[9];
    std::vector<int> next[205];
    rep(i, 1, 2) sum += i, seen[i] = 0;
    for (int i = 7; i <= 7; i++) sum += i;
    int x = 1;
    { int x = 5; sum += x; }
    sum += x + seen[2] + next[n].size();
    printf("%d\\n", sum - 13);
}
"""


@debugged("g++")
def test_no_garbage_comes_from_a_namesake_a_macro_a_reader_or_a_destructor():
    steps = traced("a.cpp", SCOPES_CPP).folded
    assert not on(steps, 4) and [step.line for step in steps][-2:] == [12, 13]
    assert changes_on(steps, 8) == [
        {"i": 1, "sum": 1, "seen[1]": 0},
        {"i": 2, "sum": 3, "seen[2]": 0},
    ]
    assert changes_on(steps, 10) == []
    assert named(on(steps, 12)[0].used) == {"sum": 15, "x": 1, "seen[2]": 0, "next[5]": [], "n": 5}
    assert not any("next" in step.variables for step in on(steps, 6))


@pytest.mark.parametrize(
    ("language", "text", "cells"),
    [
        ("C", "if (y > n || d[y] >= 0)", []),
        ("C", "if (y >= 1 && (y <= n && !d[y]))", []),
        ("C", "if (y > 9 || y > n && d[y])", ["d[6]"]),
        ("C", "if (1 <= y <= n && d[y])", ["d[6]"]),
        ("C", "r = y <= n ? d[y] : d[n];", ["d[5]"]),
        ("C", "r = d[(n - 9) / 3 + 2] + d[(n - 9) % 3 + 4];", ["d[1]", "d[3]"]),
        ("C", "if (inside(y) && d[y])", []),
        ("C", "r = ~d[n] ? d[n] : d[0];", ["d[5]"]),
        ("C", "y--, r = d[y];", []),
        ("C", "d[d[n++] = y] = d[1];", ["d[1]"]),
        ("C", "if (d[y = 2]) r = 1;", []),
        ("C", "d[1] = y, r = d[d[1]] + d[2];", ["d[2]"]),
        ("Pascal", "if (y = n) and (d[y] = 0) then", []),
        ("Python", "if 1 <= y <= n and d[y]:", []),
        ("Python", "if y <= n: r = d[y]", []),
        ("Python", "r = d[y] if y <= n else d[0]", ["d[0]"]),
        ("Python", "r = d[(n - 9) // 3 + 2]", ["d[0]"]),
        ("Python", "y += 1; r = d[y]", []),
        ("Python", "r = sum(d[y] for y in range(2))", []),
    ],
)
def test_a_cell_is_said_to_be_used_only_if_the_statement_comes_to_it(language, text, cells):
    variables = {"y": 6, "n": 5, "d": CompoundValue(CompoundKind.ARRAY, dict.fromkeys(range(9), 0))}
    assert [
        each.name
        for each in access(text, DEBUG_LANGUAGES[LanguageId(language)], variables).used
        if each.keys
    ] == cells


@pytest.mark.parametrize(
    ("text", "language", "targets"),
    [
        ("memset(d, 0, sizeof d);", "C", ["d"]),
        ("memset(d, 0, n * sizeof(int));", "C", []),
        ("memset(d, 0, sizeof(d) / 2);", "C", []),
        ("fill(d, d + n, 0);", "C++", []),
        ("FillChar(d, SizeOf(d), 0);", "Pascal", ["d"]),
        ("int y = 0, d[9] = {1};", "C", ["y", "d"]),
        ("y = 1, d[n] = {1};", "C++", ["y", "d[5]"]),
        ("d[-2] = 1", "Python", ["d[7]"]),
    ],
)
def test_only_the_cells_that_a_statement_is_sure_to_set_are_its_targets(text, language, targets):
    variables = {"y": 6, "n": 5, "d": CompoundValue(CompoundKind.ARRAY, dict.fromkeys(range(9), 0))}
    assert [
        each.name for each in access(text, DEBUG_LANGUAGES[LanguageId(language)], variables).targets
    ] == targets


def test_a_python_line_that_raises_sets_nothing_and_a_new_field_is_set_alone():
    source = (
        "class A:\n    z = 0\na = A()\na.k = y = 3\na.d = 1\n"
        "try:\n    y = [][0]\nexcept IndexError:\n    print(y)\n"
    )
    steps = traced("a.py", source).folded
    assert changes_on(steps, 5) == [{"a.d": 1}] and changes_on(steps, 7) == [] == on(steps, 2)


METHODS_CPP = """#include <cstdio>
#include <vector>
int n = 3, x = 9;
struct Marks { int x = 0, seen[4] = {}; void mark(int at) {
    seen[at] = x + 1; } };
int main() {
    std::vector<int> d(4, 99);
    int two = 2; Marks marks;
    auto lower = [&](int at) {
        if (d[at] < n) return;
        d[at] = 0;
    };
    for (register int i = 1; i < two; i++) lower(i);
    marks.mark(two);
    printf("%d\\n", n);
}
"""


@debugged("g++")
def test_a_lambda_and_a_method_show_their_own_reads_and_writes():
    steps = traced("a.cpp", METHODS_CPP).folded
    assert len(on(steps, 10)) == 1 and changes_on(steps, 11) == [{"d[1]": 0}]
    assert changes_on(steps, 9) == [{"at": 1}] and changes_on(steps, 13)[0] == {"i": 1}
    assert changes_on(steps, 4) == [{"at": 2}] and changes_on(steps, 5) == [{"seen[2]": 1}]
    assert named(on(steps, 5)[0].used) == {"at": 2, "x": 0}
    assert named(on(steps, 14)[0].used)["two"] == 2

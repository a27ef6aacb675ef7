import subprocess
import sys
from collections import deque
from functools import cache
from itertools import product
from random import Random
from textwrap import indent

import pytest

from liftgui.formats.writer import spaced
from liftgui.judge.compilers.languages import language_of
from liftgui.judge.compilers.tools import find_tool
from liftgui.puzzles.case import Case
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.frog import methods as frog
from liftgui.puzzles.lift import LIFT
from liftgui.puzzles.lift import methods as lift
from liftgui.puzzles.search.log import MOST_TAKEN, EventKind
from liftgui.puzzles.search.method import CODE_LANGUAGES, CPP, NO_ANSWER, PYTHON
from liftgui.puzzles.search.registry import METHODS
from tests.judge.toolchains import needs
from tests.oracles import (
    DECOY,
    LADDER,
    building,
    fewest_jumps,
    fewest_presses,
    frog_frontiers,
    lift_frontiers,
    random_building,
)

BUILDINGS = [random_building(Random(seed), 2 + seed % 19) for seed in range(300)]
RIVERS = [Case((rocks, gift)) for rocks in range(1, 50) for gift in range(1, rocks + 1)]
CASES = {"lift": BUILDINGS, "frog": RIVERS}
WRONG = [(puzzle, method) for puzzle in (LIFT, FROG) for method in METHODS[puzzle.name][1:]]
each_wrong_method = pytest.mark.parametrize(
    ("puzzle", "method"), WRONG, ids=[f"{puzzle.name} {method.name}" for puzzle, method in WRONG]
)

VARIANTS = [(LIFT, lift.RIGHT), (FROG, frog.RIGHT)]
VARIANTS += [(puzzle, variant) for puzzle, method in WRONG for variant in method.variants]

# Each search has a namespace, with the global arrays that its code takes for granted.
CPP_HEAD = """
#include <algorithm>
#include <cstring>
#include <iostream>
#include <queue>
#include <set>
#include <stack>
using namespace std;
int N, A, B, M, K[64], dist[64], parent[64], pops;
void read_lift() { cin >> N >> A >> B; for (int i = 1; i <= N; i++) cin >> K[i]; }
void read_frog() { cin >> N >> M; }
#define pop() pop(), pops++
"""
CPP_SEARCH = """
namespace search{number} {{
bool seen{shape};
int search() {{
{code}
}}
int solve() {{ read_{puzzle}(); memset(seen, 0, sizeof seen); pops = 0; return search(); }}
}}
"""
CPP_MAIN = """
int main() {{
    int (*searches[])() = {{{searches}}};
    for (int number; cin >> number;) {{
        int moves = searches[number]();
        cout << moves << " " << pops << "\\n";
    }}
}}
"""


def source(variant, language):
    return "\n".join(map(str, variant.written_in(language).values()))


def frontiers(log):
    takes = [
        event
        for event in log.events
        if event.act in (EventKind.TAKE, EventKind.SKIP, EventKind.ARRIVE)
    ]
    return [[log.places[node] for node in log.waiting(event)] for event in takes]


@cache
def compile_program(body):
    return compile("def program():\n" + indent(body, " "), "<string>", "exec")


def typed_in(variant, case):
    """The answer of the shown Python, run as a program, and how often its loop goes round."""
    if case.body:
        names = dict(zip("NAB", case.header, strict=True)) | {"K": [None, *case.body]}
    else:
        names = dict(zip("NM", case.header, strict=True))
    names["deque"] = deque
    exec(compile_program(source(variant, PYTHON)), names)
    pops = []

    def count_pops(frame, event, function):
        if event == "c_call" and function.__name__ in ("pop", "popleft"):
            pops.append(function)

    sys.setprofile(count_pops)
    try:
        return names["program"](), len(pops)
    finally:
        sys.setprofile(None)


@each_wrong_method
def test_the_frontier_is_that_of_an_independent_version_at_every_step(puzzle, method):
    for case in CASES[puzzle.name]:
        if puzzle is LIFT:
            expected = lift_frontiers(case.body, *case.header[1:], method.name)
        else:
            expected = frog_frontiers(*case.header, method.name)
        assert frontiers(method.variants[0].search(case)) == list(expected), case


def searches():
    """Yield each variant's number with some cases, its answers, and how many nodes it takes."""
    for number, (puzzle, variant) in enumerate(VARIANTS):
        for case in CASES[puzzle.name][::3]:
            log = variant.search(case)
            yield number, case, (log.moves, log.events[-1].taken)


def test_the_python_shown_is_a_program_that_does_as_the_search_does():
    for number, case, expected in searches():
        assert typed_in(VARIANTS[number][1], case) == expected, (number, case)


@needs("a.cpp")
def test_the_cpp_shown_is_a_program_that_does_as_the_search_does(tmp_path):
    program = CPP_HEAD
    for number, (puzzle, variant) in enumerate(VARIANTS):
        code = source(variant, CPP)
        shape = "[64][64]" if "seen[y][" in code else "[64]"
        program += CPP_SEARCH.format(number=number, shape=shape, code=code, puzzle=puzzle.name)
    solvers = ", ".join(f"search{number}::solve" for number in range(len(VARIANTS)))
    (tmp_path / "a.cpp").write_text(program + CPP_MAIN.format(searches=solvers), encoding="utf-8")
    compiler = find_tool(language_of(tmp_path / "a.cpp").tools)
    macros = subprocess.check_output([compiler, "-std=c++17", "-dM", "-E", "-xc++", "-"], input=b"")
    if b"__cpp_structured_bindings" not in macros:
        pytest.skip("this compiler is older than C++17")
    build = [compiler, "-std=c++17", "-Wall", "-Werror", "a.cpp", "-o", "a.exe"]
    subprocess.run(build, cwd=tmp_path, check=True)

    runs = list(searches())
    cases = "\n".join(spaced([number, *case.header, *case.body]) for number, case, _ in runs)
    printed = subprocess.check_output([tmp_path / "a.exe"], input=cases, text=True, timeout=60)
    for (number, case, expected), line in zip(runs, printed.splitlines(), strict=True):
        assert line == spaced(expected), (number, case)


def test_the_right_code_is_a_program_that_finds_the_fewest_moves():
    for case in BUILDINGS:
        assert typed_in(lift.RIGHT, case)[0] == fewest_presses(case.body, *case.header[1:])
    for case in RIVERS:
        assert typed_in(frog.RIGHT, case)[0] == fewest_jumps(case.size).get(case.header[1], -1)


@pytest.mark.parametrize("language", CODE_LANGUAGES)
def test_the_code_fits_its_panel_and_has_every_line_that_is_lit_or_marked(language):
    for puzzle, variant in VARIANTS:
        code = variant.written_in(language)
        wrong = variant.lines_unlike(lift.RIGHT if puzzle is LIFT else frog.RIGHT)
        assert len(code) <= 14 and max(len(str(line)) for line in code.values()) <= 48
        assert {*variant.lines(*EventKind), *wrong} <= set(code)
        assert bool(wrong) == (variant not in (lift.RIGHT, frog.RIGHT))


@each_wrong_method
def test_the_counterexample_breaks_it_and_nothing_smaller_does(puzzle, method):
    def fails(case):
        return method.variants[0].answer(case) != puzzle.judge_line(puzzle.solve(case).moves)

    smaller = [case for case in RIVERS if case.header < method.counterexample.header]
    if puzzle is LIFT:
        smaller = [
            building(k, start, goal)
            for floors in range(1, method.counterexample.size)
            for k in product(range(floors + 1), repeat=floors)
            for start, goal in product(range(1, floors + 1), repeat=2)
        ]
    assert fails(method.counterexample) and not any(map(fails, smaller))


def test_the_decoy_fools_the_stack():
    assert [method.variants[0].answer(DECOY) for method in lift.WRONG_METHODS] == ["9", "8", "4"]


def test_a_search_that_explodes_stops_at_the_limit():
    log = lift.MARK_LATE.variants[0].search(LADDER)
    assert log.limit_exceeded and log.events[-1].taken == MOST_TAKEN
    assert lift.MARK_LATE.variants[0].answer(LADDER) == NO_ANSWER


@pytest.mark.parametrize(("given", "played"), [("8", "8"), ("7", "7"), ("99", "9"), (None, "9")])
def test_the_variant_played_is_one_that_prints_what_the_program_did(given, played):
    assert lift.DEPTH_FIRST.variant(DECOY, given).answer(DECOY) == played

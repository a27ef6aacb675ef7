"""`liftgui check` as a whole process, beside one plain compile of the same program."""

import os
import subprocess
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from liftgui.core.progress import ignore_progress
from liftgui.judge.check import check
from liftgui.judge.compilers.header_cache import HeaderCache
from liftgui.judge.request import CheckRequest
from tests.judge.programs import DIVING, LIFT_CPP, ONCE, slipped
from tests.processes import LIFTGUI

RUNS = 3
EVERY_HEADER = {"<cstdio>": "<bits/stdc++.h>"}
BAD_INDEX = {"to >= 1 && to <= n && !seen[to]": "!seen[to] && to >= 1 && to <= n"}
UNCOUNTED = {"made + 1});": "made});"}
ENDLESS = {"open.pop();": "*(volatile int *)far = 0;"}
BACKTRACKING = DIVING | {"/* backtrack */": "seen[at] = 0;"}
PROGRAMS = {
    "Right": ({}, "AC"),
    "Right, with bits/stdc++.h": (EVERY_HEADER, "AC"),
    "Right, one case a run": (ONCE, "AC"),
    "Right, one case a run, with bits/stdc++.h": (ONCE | EVERY_HEADER, "AC"),
    "Depth-first": (DIVING, "WA"),
    "Depth-first, one case a run": (DIVING | ONCE, "WA"),
    "Depth-first, one case a run, with bits/stdc++.h": (DIVING | ONCE | EVERY_HEADER, "WA"),
    "No known cause, one case a run, with bits/stdc++.h": (UNCOUNTED | ONCE | EVERY_HEADER, "WA"),
    "An index before its test": (BAD_INDEX, "UB"),
    "An endless loop, one case a run, with bits/stdc++.h": (ENDLESS | ONCE | EVERY_HEADER, "TLE"),
    "Backtracking, one case a run, with bits/stdc++.h": (BACKTRACKING | ONCE | EVERY_HEADER, "TLE"),
    "Backtracking": (BACKTRACKING, "TLE"),
}


def processor_time():
    times = os.times()
    return times.children_user + times.children_system


def timed(*command):
    """Seconds by the clock, seconds of all processors together, and the output."""
    began, used = perf_counter(), processor_time()
    output = subprocess.run(command, capture_output=True, encoding="utf-8").stdout
    return perf_counter() - began, processor_time() - used, output


def verdict_of_a_second_check(source):
    """The seconds to the verdict, with the header and the counterexample that the window keeps."""
    cache = HeaderCache()
    request = CheckRequest(source, header_folder=cache.folder)
    request = replace(request, first=check(request).failure.cases)
    cache.prepare(request, ignore_progress)
    waits = []
    for _ in range(RUNS):
        began = perf_counter()
        check(request, preview=lambda _, began=began: waits.append(perf_counter() - began))
    cache.close()
    return min(waits)


def main(folder):
    print("| Lift in C++ | `g++ -O2`, s | Whole check, s | Ratio | Ratio of processor time |")
    source = folder / "a.cpp"
    for name, (slips, verdict) in PROGRAMS.items():
        source.write_text(slipped(LIFT_CPP, slips), encoding="utf-8")
        compiling = "g++", "-O2", "-DONLINE_JUDGE", source, "-o", folder / "a.exe"
        pairs = [(timed(*compiling), timed(*LIFTGUI, "check", source)) for _ in range(RUNS)]
        (plain, plain_work, _), (whole, work, output) = map(min, zip(*pairs, strict=True))
        assert output.startswith(verdict), f"{name}: {output}"
        ratios = f"{whole / plain:.1f} | {work / plain_work:.1f}"
        print(f"| {name} | {plain:.2f} | {whole:.2f} | {ratios} |", flush=True)
        if slips == DIVING | ONCE | EVERY_HEADER:
            again = verdict_of_a_second_check(source)
            print(f"| The same again, to its verdict | | {again:.2f} | {again / plain:.1f} | |")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))

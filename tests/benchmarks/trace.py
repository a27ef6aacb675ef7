"""`liftgui trace` on the sample, beside one plain compile; then a long run, and scrubbing it."""

from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from tests.benchmarks.check import EVERY_HEADER, RUNS, timed
from tests.debugger.traces import SAMPLE, traced
from tests.judge.programs import LIFT_CPP, slipped
from tests.processes import LIFTGUI

ENDLESS = "int d[205], x;\nint main() {\nfor (;;) {\nd[x % 205] = x;\nx++;\n}\n}\n"


def main(folder):
    print("| Lift in C++ | `g++ -O2`, s | Whole trace, s |")
    source, cases = folder / "a.cpp", folder / "sample.in"
    cases.write_text(SAMPLE, encoding="utf-8")
    for name, slips in {"Right": {}, "Right, with bits/stdc++.h": EVERY_HEADER}.items():
        source.write_text(slipped(LIFT_CPP, slips), encoding="utf-8")
        compiling = "g++", "-O2", "-DONLINE_JUDGE", source, "-o", folder / "a.exe"
        pairs = [(timed(*compiling), timed(*LIFTGUI, "trace", source, cases)) for _ in range(RUNS)]
        (plain, _, _), (whole, _, output) = map(min, zip(*pairs, strict=True))
        assert "It printed the right answer." in output, output
        print(f"| {name} | {plain:.2f} | {whole:.2f} |", flush=True)
    began = perf_counter()
    result = traced("a.c", ENDLESS)
    recorded = perf_counter()
    for step in reversed(result.folded):
        assert len(step.variables["d"].cells) == 205 and not result.printed(step)
    print(f"{len(result.steps)} steps are recorded in {recorded - began:.1f} s,", end=" ")
    print(f"and folded and read backward in {1000 * (perf_counter() - recorded):.0f} ms.")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))

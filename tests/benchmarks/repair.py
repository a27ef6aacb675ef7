"""`liftgui check --suggest` as a whole process, on programs with one slip each."""

import json
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from tests.benchmarks.check import EVERY_HEADER, timed
from tests.judge.programs import FROG_C, LIFT_CPP, LIFT_JAVA, LIFT_PASCAL, LIFT_PYTHON, slipped
from tests.processes import LIFTGUI

PROGRAMS = {
    "C++, with bits/stdc++.h": (
        "a.cpp",
        slipped(LIFT_CPP, EVERY_HEADER),
        {
            "to <= n": "to < n",
            "{a, 0}": "{1, 0}",
            "at - k[at]": "at + k[at]",
            "made + 1});": "made});",
        },
    ),
    "C": ("a.c", FROG_C, {"at > n": "at >= n", "(1, 1)": "(1, 2)", "at == m": "at == n"}),
    "Python": (
        "a.py",
        LIFT_PYTHON,
        {"to <= n": "to < n", "[at] + 1": "[a] + 1", "(b, -1)": "(b, 0)"},
    ),
    "Java": ("a.java", LIFT_JAVA, {"to <= n": "to < n", "far[a] = 1": "far[a] = 0"}),
    "Pascal": ("a.pas", LIFT_PASCAL, {"a - k[a]": "a - k[i]", "i > last": "i >= last"}),
}


def main(folder):
    print("| Language | Slips fixed | Median, s | Median of processor time, s |")
    for language, (name, source, slips) in PROGRAMS.items():
        runs = []
        for right, wrong in slips.items():
            (folder / name).write_text(slipped(source, {right: wrong}), encoding="utf-8")
            runs.append(timed(*LIFTGUI, "check", folder / name, "--suggest", "--json"))
        seconds, work, outputs = zip(*runs, strict=True)
        fixed = sum(bool(json.loads(output)["fix"]) for output in outputs)
        medians = f"{median(seconds):.1f} | {median(work):.1f}"
        print(f"| {language} | {fixed} of {len(runs)} | {medians} |", flush=True)
    plain, work, _ = timed("g++", "-O2", "-DONLINE_JUDGE", folder / "a.cpp", "-o", folder / "a.exe")
    print(f"| One `g++ -O2` of that C++ | | {plain:.1f} | {work:.1f} |")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch:
        main(Path(scratch))

"""The command line, beside peers that read standard input and print the judge's answers."""

import os
import shlex
import subprocess
import sys
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from shutil import copytree, ignore_patterns
from tempfile import TemporaryDirectory
from timeit import repeat

import liftgui
from tests.benchmarks.inputs import chain, frogs, lifts
from tests.processes import LIFTGUI

RUNNING = """
import contextlib, os, sys, timeit
from liftgui.cli.main import main
runs = int(sys.argv.pop())
sys.argv.insert(1, "solve")
with open(os.devnull, "w") as nowhere, contextlib.redirect_stdout(nowhere):
    seconds = timeit.repeat(main, number=1, repeat=runs + 1)
print(min(seconds[1:]))
"""


def best(work, runs=5):
    return min(repeat(work, number=1, repeat=runs))


def process(*command, stdin=os.devnull, cwd=None):
    with Path(stdin).open("rb") as stream:
        return subprocess.run(command, stdin=stream, cwd=cwd, capture_output=True).stdout


def uncompiled_copy(folder):
    """A folder in which `-m liftgui` runs as if installed with no C compiler."""
    source = Path(liftgui.__file__).parent
    copytree(source, folder / "liftgui", ignore=ignore_patterns("*.so", "*.pyd"))
    assert b"not compiled" in process(*LIFTGUI, "--version", cwd=folder)
    return folder


def report(name, *seconds):
    print(
        f"| {name} |",
        " | ".join(f"{each:.3f}" if each else "" for each in seconds),
        "|",
        flush=True,
    )


def starting(file):
    """The two commands run in turns, so that both meet the same load."""
    file.write_text(lifts(1, 5))
    bare = partial(process, sys.executable, "-c", "pass")
    ours = partial(process, *LIFTGUI, "solve", file)
    rounds = [(best(bare, 1), best(ours, 1)) for _ in range(100)]
    print("| Seconds | `python -c pass` | `solve` |")
    report("One small case", *map(min, zip(*rounds, strict=True)))


def solving(file, peers, plain):
    print("| Seconds | Peer | Running | Whole process | `--json`, whole ", end="")
    print("| Uncompiled: running | whole | `--json` |")
    for name, puzzle, make in [
        ("20 lifts of 200 floors", "lift", partial(lifts, 20, 200)),
        ("2,000 lifts", "lift", partial(lifts, 2000, 200)),
        ("100,000 lifts", "lift", partial(lifts, 100_000, 200)),
        ("10⁶ floors", "tall", partial(lifts, 1, 10**6)),
        ("10⁶ presses", "tall", partial(chain, 10**6)),
        ("2,000 frogs, 10³ rocks", "frog", partial(frogs, 2000, 10**3)),
        ("2,000 frogs, 10¹² rocks", None, partial(frogs, 2000, 10**12)),
        ("10⁶ frogs, 10⁶ rocks", "frog", partial(frogs, 10**6, 10**6)),
    ]:
        file.write_text(make())
        ours = partial(process, *LIFTGUI, "solve", file)
        peer = peers.get(puzzle) and partial(process, *shlex.split(peers[puzzle]), stdin=file)
        assert not peer or peer() == ours(), f"{name}: the peer's answers differ"
        report(name, peer and best(peer), *timings(file, runs=5), *timings(file, runs=1, cwd=plain))


def timings(file, runs, cwd=None):
    whole = partial(process, *LIFTGUI, "solve", file, cwd=cwd)
    running = float(process(sys.executable, "-c", RUNNING, file, str(runs), cwd=cwd))
    return running, best(whole, runs), best(partial(whole, "--json"), runs)


def exporting(file):
    print("| Seconds | PNG | SVG | GIF | GIF, MB |")
    for name, text in [
        ("200 floors", lifts(1, 200)),
        ("10⁶ floors", lifts(1, 10**6)),
        ("10¹² rocks", frogs(1, 10**12)),
    ]:
        file.write_text(text)
        targets = [file.with_suffix(suffix) for suffix in (".png", ".svg", ".gif")]
        seconds = [
            best(partial(process, *LIFTGUI, "export", file, "-o", each), 1) for each in targets
        ]
        report(name, *seconds, targets[-1].stat().st_size / 1e6)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--lift", metavar="COMMAND", help="a peer for the lift")
    parser.add_argument("--tall", metavar="COMMAND", help="one with room for a million floors")
    parser.add_argument("--frog", metavar="COMMAND", help="a peer for the frog")
    peers = vars(parser.parse_args())
    print(process(*LIFTGUI, "--version").decode().strip())
    with TemporaryDirectory() as folder:
        starting(Path(folder, "cases.in"))
        solving(Path(folder, "cases.in"), peers, uncompiled_copy(Path(folder, "plain")))
        exporting(Path(folder, "cases.in"))

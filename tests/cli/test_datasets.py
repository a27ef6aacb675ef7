"""`liftgui generate`, and the other commands on what it writes."""

import signal
import subprocess
import sys

import pytest

from tests.formats.datasets import files_in, in_zip
from tests.processes import liftgui


@pytest.fixture
def run(tmp_path):
    return lambda command: liftgui(*command.split(), cwd=tmp_path)


@pytest.mark.slow
@pytest.mark.parametrize("target", ["data/", "data.zip"])
@pytest.mark.parametrize("options", ["--puzzle lift --one-case", "--puzzle frog"])
def test_generated_pairs_are_solved_to_their_own_answers(run, tmp_path, target, options):
    assert run(f"generate {options} --count 11 -o {target}").returncode == 0
    files, numbers = files_in(tmp_path / target), range(1, 12)
    assert set(files) == {f"{n}.{suffix}" for n in numbers for suffix in ("in", "out")}
    first = "5 1 5\n3 3 1 2 5\n" if "lift" in options else "9 5\n12 2\n0 0\n"
    assert files["1.in"] == first
    solved = run(f"solve {target}")
    assert (solved.stdout, solved.stderr) == ("".join(files[f"{n}.out"] for n in numbers), "")


def test_a_file_gets_its_answers_beside_it(run, tmp_path):
    run("generate --puzzle frog --count 30 --size 40 -o cases.txt")
    files = files_in(tmp_path)
    assert set(files) == {"cases.txt", "cases.out"} and files["cases.txt"].endswith("\n0 0\n")
    assert run("solve cases.txt").stdout == files["cases.out"]
    assert files["cases.out"].count("\n") == 30


def test_the_same_seed_makes_the_same_zip(run, tmp_path):
    for name, seed in ("a", 5), ("b", 5), ("c", 6):
        run(f"generate --puzzle lift --one-case --seed {seed} -o {name}.zip")
    a, b, c = ((tmp_path / f"{name}.zip").read_bytes() for name in "abc")
    assert a == b != c


def test_replacing_must_be_asked_for(run, tmp_path):
    run("generate --puzzle frog --count 3 -o data/")
    before, refused = files_in(tmp_path), run("generate --puzzle frog --count 2 -o data")
    assert refused.returncode == 2 and "add --replace" in refused.stderr
    assert files_in(tmp_path) == before
    run("generate --puzzle frog --count 2 -o data --replace")
    assert sorted(files_in(tmp_path / "data")) == ["1.in", "1.out", "2.in", "2.out"]


@pytest.mark.parametrize(
    ("options", "fault"),
    [
        ("--count 5001 -o a.zip", "5000 pairs at most"),
        ("--count 0 -o a/", "count must be from 1"),
        ("--size 0 -o a/", "must be at least 1"),
        ("--count 2 --one-case -o a.in", "needs a folder or a zip"),
        ("-o absent/a.zip", "could not be written"),
    ],
)
def test_a_bad_request_writes_nothing(run, tmp_path, options, fault):
    done = run(f"generate --puzzle lift {options}")
    assert (done.returncode, list(tmp_path.iterdir())) == (2, []) and fault in done.stderr


def test_a_bad_file_in_a_zip_stops_every_answer(run, tmp_path):
    in_zip(tmp_path, {"1.in": "9 5\n", "2.in": "9 5\n5 9\n"})
    done = run("solve set.ZIP")
    assert (done.returncode, done.stdout) == (2, "") and "2.in: line 2" in done.stderr


def test_one_plain_file_is_solved_without_loading_what_is_slow_to_import(tmp_path):
    (tmp_path / "1.in").write_bytes(b"9 5\n")
    script = (
        "import argparse, sys; argparse.ArgumentParser(); sys.modules.pop('pathlib', None); "
        "before = set(sys.modules); "
        "from liftgui.cli.main import main; main(); print(*sys.modules.keys() - before)"
    )
    command = [sys.executable, "-c", script, "solve", "1.in"]
    loaded = set(subprocess.check_output(command, cwd=tmp_path, text=True).split())
    assert "liftgui.formats.reader" in loaded
    assert not loaded & {"liftgui.formats.datasets.reader", "dataclasses", "pathlib", "random"}


def test_a_read_only_test_is_not_replaced(run, tmp_path):
    run("generate --puzzle frog --count 3 -o data/")
    before = files_in(tmp_path)
    for name in ("2.in", "3.out"):  # The first would be replaced, and the second removed.
        (tmp_path / "data" / name).chmod(0o444)
        refused = run("generate --puzzle lift --count 2 -o data --replace")
        assert f"{name} could not be written" in refused.stderr and files_in(tmp_path) == before
        (tmp_path / "data" / name).chmod(0o644)


SIGNALLED = """
import itertools, os, sys
from liftgui.cli.main import main
event, number = sys.argv.pop(), int(sys.argv.pop())
seen = itertools.count(1)
def send(name, details):
    if name == event and "liftgui-" in str(details) and next(seen) == 3:
        os.kill(os.getpid(), number)
sys.addaudithook(send)
sys.exit(main())
"""


@pytest.mark.slow
@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("event", ["open", "os.rename"], ids=["writing", "swapping"])
@pytest.mark.parametrize("name", ["SIGINT", "SIGHUP", "SIGTERM", "SIGQUIT", "SIGKILL"])
def test_a_signal_leaves_the_old_set_or_the_new(run, tmp_path, name, event):
    run("generate --puzzle frog --count 4 -o data/")
    command = "generate --puzzle lift --count 3 --one-case --replace -o"
    run(f"{command} new/")
    old, new = files_in(tmp_path / "data"), files_in(tmp_path / "new")
    arguments = [*command.split(), "data", str(signal.Signals[name].value), event]
    subprocess.run([sys.executable, "-c", SIGNALLED, *arguments], cwd=tmp_path, check=False)
    left = files_in(tmp_path / "data")
    if name == "SIGKILL":
        assert all(left[file] in (old[file], new[file]) for file in new)
        assert run(f"{command} data").returncode == 0
        assert run("solve data").stdout == run("solve new").stdout
    else:
        assert left == (old if event == "open" else new)


def test_what_a_killed_run_left_does_not_stop_the_next(run, tmp_path):
    (tmp_path / "data" / ".liftgui-0123456789ab").mkdir(parents=True)
    assert run("generate --puzzle frog --count 2 -o data").returncode == 0


def test_only_a_whole_word_of_a_name_is_changed_for_the_answers(run, tmp_path):
    run("generate --puzzle frog -o in_min.txt")
    assert set(files_in(tmp_path)) == {"in_min.txt", "out_min.txt"}

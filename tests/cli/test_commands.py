import gc
import json
import os
import signal
import subprocess
import sys
from importlib.metadata import version

import pytest

from liftgui.cli.main import main
from liftgui.puzzles.frog import sums
from tests.processes import LIFTGUI, liftgui, on_linux

FROGS = "9 5\n12 2\n0 0\n"


@pytest.fixture
def frogs(tmp_path):
    (tmp_path / "frogs.in").write_text(FROGS)
    return tmp_path / "frogs.in"


def test_solve_prints_what_the_judge_expects(frogs):
    for done in (liftgui("solve", frogs), liftgui("solve", text=FROGS)):
        assert (done.returncode, done.stdout, done.stderr) == (
            0,
            "Don't make fun of me!\nLet me try!\n",
            "",
        )


def test_solve_as_json():
    lines = (
        liftgui("solve", "--json", text=FROGS).stdout
        + liftgui("solve", "--json", text="5 1 5\n3 3 1 2 5").stdout
    )
    assert [json.loads(line) for line in lines.splitlines()] == [
        {"reachable": False, "moves": None, "backward": None},
        {"reachable": True, "moves": 4, "backward": [4]},
        {"reachable": True, "moves": 3, "route": [1, 4, 2, 5]},
    ]


def test_solve_loads_neither_qt_nor_the_checker_for_a_judges_file(frogs):
    imports = liftgui("solve", frogs, environment={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert (
        "liftgui.formats" in imports and "PySide6" not in imports and "liftgui.judge" not in imports
    )


def test_notices_and_faults_go_to_standard_error():
    titled = liftgui("solve", text="Frogs\n12 2\n")
    assert (titled.stdout, titled.stderr) == ("Let me try!\n", "liftgui: lines read: 2\n")
    doubtful = liftgui("solve", text="3 1 2 1 1 1")
    assert (doubtful.returncode, doubtful.stdout) == (2, "") and "--puzzle" in doubtful.stderr
    assert liftgui("solve", "--puzzle", "lift", text="3 1 2 1 1 1").stdout == "1\n"


def test_solve_ends_quietly_on_a_closed_pipe(frogs):
    frogs.write_text("12 2\n" * 200_000)
    with subprocess.Popen([*LIFTGUI, "solve", frogs, "--json"], stdout=-1, stderr=-1) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 141)


@pytest.mark.slow
@on_linux
def test_solve_shows_progress_on_a_terminal_and_ends_quietly_on_ctrl_c(frogs):
    frogs.write_text("999999 999998\n" * 10**6)
    screen, terminal = os.openpty()
    with subprocess.Popen(
        [*LIFTGUI, "solve", frogs, "--json"], stdout=subprocess.DEVNULL, stderr=terminal
    ) as process:
        os.close(terminal)
        shown = b""
        while b"Solving" not in shown:
            shown += os.read(screen, 99)
        process.send_signal(signal.SIGINT)
        assert process.wait() == 130
    assert b"Traceback" not in os.read(screen, 9999)
    os.close(screen)


def test_a_program_with_no_console_ends_well(frogs, monkeypatch, request):
    request.addfinalizer(gc.unfreeze)  # Hypothesis fails to start after the `gc.freeze` in `main`.
    monkeypatch.setattr(sys, "argv", ["liftgui", "solve", str(frogs)])
    monkeypatch.setattr(sys, "stdout", None)
    monkeypatch.setattr(sys, "stderr", None)
    assert main() == 0
    sys.stdout.close()
    sys.stderr.close()


def test_version():
    how = "not compiled" if sums.__file__.endswith(".py") else "compiled"
    assert liftgui("--version").stdout == f"liftgui {version('liftgui')} ({how})\n"


def test_a_fault_names_its_file(tmp_path):
    (tmp_path / "empty.in").touch()
    assert liftgui("solve", tmp_path / "empty.in").stderr == "liftgui: empty.in: it has no cases\n"


def test_a_mistyped_command_gets_the_usage():
    done = liftgui("slove")
    assert done.returncode == 2 and "usage:" in done.stderr and "neither a command" in done.stderr

import json
import os
import signal
import subprocess
import sys
import zipfile

import psutil
import pytest

from tests.judge.programs import FROG_PYTHON, LIFT_PYTHON, slipped
from tests.processes import LIFTGUI, SPINNER, eventually, has_started, is_alive, liftgui

pytestmark = pytest.mark.slow


@pytest.fixture
def saved(tmp_path):
    def saved(source, name="a.py"):
        (tmp_path / name).write_text(source, encoding="utf-8")
        return tmp_path / name

    return saved


def test_a_right_program_needs_no_option(saved):
    done = liftgui("check", saved(FROG_PYTHON), "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"], report["puzzle"]) == (0, "AC", "frog")
    assert (report["input"], report["line"]) == (None, None) and 1 < report["memory"] < 64


def test_a_wrong_one_as_json_and_in_words(saved):
    program = saved(slipped(FROG_PYTHON, {"n < 49": "n < 48"}))
    done = liftgui("check", program, "--puzzle", "frog", "--json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["verdict"], report["input"]) == (1, "WA", "48 34\n0 0\n")
    assert (report["expected"], report["got"].strip()) == ("Don't make fun of me!\n", "Let me try!")
    assert report["cause_id"] == "shortcut_too_early"
    words = liftgui("check", program).stdout
    assert f"Likely cause: {report['cause']}" in words and report["route"] in words


def test_stopped_run_has_no_answer(saved):
    program = saved("print(7, flush=True)\nwhile True: pass")
    options = "--puzzle", "lift", "--time-limit", "0.3"
    report = json.loads(liftgui("check", program, *options, "--json").stdout)
    assert (report["verdict"], report["got"]) == ("TLE", None)
    assert report["partial_output"].split() == ["7"]
    text = liftgui("check", program, *options).stdout
    assert "Got:" not in text and "Output before it was stopped:\n    7\n" in text


def test_a_crash_shows_its_line(saved):
    words = liftgui(
        "check", saved("n = 0\nprint(1 // n)\n"), "--puzzle", "lift", "--one-case"
    ).stdout
    assert "Line 2:\n    print(1 // n)\nIt divided by zero." in words


def test_a_report_survives_an_output_that_cannot_spell_it(saved):
    program = saved("print('\\x1b[2J', 1)\n1 / 0  # 楼层", "电梯.py")
    done = liftgui(
        "check",
        program,
        "--puzzle",
        "lift",
        "--one-case",
        environment={"PYTHONIOENCODING": "ascii"},
    )
    assert done.returncode == 1 and "1 / 0" in done.stdout and "\x1b" not in done.stdout


def test_each_file_of_a_zip_is_a_run(saved, tmp_path):
    with zipfile.ZipFile(tmp_path / "data.zip", "w") as data:
        data.writestr("1.in", "2 2 1\n0 1\n0\n")
        data.writestr("2.in", "1 1 1\n0\n2 1 2\n1 0\n0\n")
    program = saved(slipped(LIFT_PYTHON, {"to <= n": "to < n"}))
    words = liftgui("check", program, "--cases", tmp_path / "data.zip").stdout
    assert "Files passed: 1 of 2.\nThe first to fail is 2.in." in words


@pytest.mark.parametrize("options", [["--flags", "-O"], ["--fl", "-O"], ["--flags=-O"]], ids=str)
def test_flags_value_may_start_with_hyphen(saved, options):
    program = saved("assert False" + FROG_PYTHON)
    other_options = "--with", sys.executable, "--cases", saved("9 5", "cases.in")
    assert liftgui("check", program, *options, *other_options).returncode == 0


@pytest.mark.parametrize("option", ["--time-limit=0", "--memory-limit=1", "--flags='open"])
def test_a_bad_option_is_refused(saved, option):
    done = liftgui("check", saved(LIFT_PYTHON), option)
    assert (done.returncode, done.stdout) == (2, "") and "Traceback" not in done.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interrupted_check_leaves_nothing_behind(saved, tmp_path, ending):
    record, scratch = tmp_path / "pid", tmp_path / "scratch"
    scratch.mkdir()
    number = signal.Signals[ending]
    with subprocess.Popen(
        [*LIFTGUI, "check", saved(SPINNER.format(str(record))), "--time-limit", "60"],
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # even under nohup
    ) as process:
        assert eventually(lambda: has_started(record))
        process.send_signal(number)
    assert process.returncode == 130
    assert not is_alive(int(record.read_text(encoding="utf-8"))) and not list(scratch.iterdir())


@pytest.mark.parametrize("statement", ["pass", "time.sleep(1)"], ids=["busy", "idle"])
@pytest.mark.parametrize("command", ["check", "trace"])
def test_killed_command_leaves_no_process(saved, tmp_path, command, statement):
    started_path, temporary_directory = tmp_path / "started", tmp_path / "temporary"
    temporary_directory.mkdir()
    program = saved(
        "import subprocess, sys, time\n"
        "child = [sys.executable, '-c', 'import time; time.sleep(600)']\n"
        "subprocess.Popen(child, start_new_session=True)\n"
        f"open({str(started_path)!r}, 'w').write('started')\n"
        f"while True: {statement}"
    )
    options = ["--time-limit", "600"] if command == "check" else [saved("9 5", "cases.in")]
    environment = os.environ | dict.fromkeys(("TMPDIR", "TEMP"), str(temporary_directory))
    with subprocess.Popen([*LIFTGUI, command, program, *options], env=environment) as process:
        assert eventually(lambda: has_started(started_path))
        descendants = psutil.Process(process.pid).children(recursive=True)
        process.kill()
    assert len(descendants) >= 2
    assert eventually(lambda: not any(is_alive(descendant.pid) for descendant in descendants))
    if sys.platform != "win32":
        assert not list(temporary_directory.iterdir())


def test_a_fix_is_suggested_only_when_asked_for(saved):
    program = saved(slipped(LIFT_PYTHON, {"to <= n": "to < n"}))
    before = "            if 1 <= to < n and to not in far:"
    after = before.replace("to < n", "to <= n")
    done = liftgui("check", program, "--suggest", "--json")
    fix = [{"line": 7, "before": before, "after": after}]
    assert (done.returncode, json.loads(done.stdout)["fix"]) == (1, fix)
    words = liftgui("check", program, "--suggest").stdout
    assert words.endswith(f"Line 7:\n    - {before}\n    + {after}\n")
    plain = liftgui("check", program, "--json", environment={"PYTHONPROFILEIMPORTTIME": "1"})
    assert json.loads(plain.stdout)["fix"] is None
    assert "judge.check" in plain.stderr and "liftgui.repair" not in plain.stderr


def test_a_right_program_gets_no_fix(saved):
    done = liftgui("check", saved(LIFT_PYTHON), "--suggest", "--json")
    assert (done.returncode, json.loads(done.stdout)["fix"]) == (0, None)

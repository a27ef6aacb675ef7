import json
import os
import signal
import subprocess
import sys

import psutil
import pytest

from tests.debugger.traces import SAMPLE
from tests.judge.toolchains import debugged
from tests.processes import LIFTGUI, eventually, is_alive, liftgui

COUNTER = "while n := int(input().split()[0]):\n    k = input().split()\n    print(n - 2)\n"


@pytest.fixture
def files(tmp_path):
    def files(source, name="a.py", cases=SAMPLE):
        (tmp_path / name).write_text(source, encoding="utf-8")
        (tmp_path / "cases.in").write_text(cases, encoding="utf-8")
        return tmp_path / name, tmp_path / "cases.in"

    return files


def test_json_has_an_object_for_each_line_run(files):
    done = liftgui("trace", *files("d = [0, 0]\nd[1] = ok = True\nprint(3)\n"), "--json")
    assert (done.returncode, done.stderr) == (0, "")
    assert [json.loads(line) for line in done.stdout.splitlines()] == [
        {"line": 1, "changed": {"d[0]": 0, "d[1]": 0}},
        {"line": 2, "changed": {"d[1]": True, "ok": True}},
        {"line": 3, "changed": {}},
    ]


def test_the_table_ends_on_the_answer_against_the_right_one(files):
    paths = files(COUNTER, cases="1 1 1\n0\n2 1 2\n1 1\n0\n")
    table = " ".join(liftgui("trace", *paths, "--case", 2).stdout.split())
    assert "3 print(n - 2) n = 2 → prints '0'" in table and "n = 1" not in table
    assert table.endswith("is not the right answer. Expected: 1 Got: 0")
    assert "prints '-1'" in liftgui("trace", *paths).stdout
    done = liftgui("trace", *paths, "--case", 3)
    assert (done.returncode, done.stderr) == (2, "liftgui: there is no case 3: the last is 2\n")


def test_control_characters_stay_off_the_terminal(files):
    done = liftgui("trace", *files("a = '\x1b[2J'\nprint(a)\nraise SystemExit(a)\n"))
    assert "[2J" in done.stdout and "\x1b" not in done.stdout


def test_a_source_that_does_not_compile_gets_the_compilers_messages(files):
    done = liftgui("trace", *files("x = 1\nif x\n"))
    assert (done.returncode, done.stdout) == (1, "") and '"a.py", line 2' in done.stderr


@debugged("gcc")
@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interrupted_trace_leaves_nothing_behind(files, tmp_path, ending):
    scratch = tmp_path / "scratch"
    scratch.mkdir()
    number, family = signal.Signals[ending], []

    def is_being_traced():
        for child in psutil.Process(process.pid).children():
            if is_alive(child.pid) and child.name().startswith("gdb") and child.children():
                family.extend([child, *child.children()])
        return bool(family)

    # It loops only on this case, so the runs that detect its I/O style end at once.
    source = '#include <stdio.h>\nint n; int main() { scanf("%d", &n); while (n == 1); }'
    with subprocess.Popen(
        [*LIFTGUI, "trace", *files(source, "a.c", "1 1 1\n0\n0\n")],
        env=os.environ | {"TMPDIR": str(scratch)},
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),  # even under nohup
    ) as process:
        assert eventually(is_being_traced)
        process.send_signal(number)
    assert process.returncode == 130 and not list(scratch.iterdir())
    assert eventually(lambda: not any(is_alive(member.pid) for member in family))

import ctypes
import os
import sys
from pathlib import Path

import pytest

import liftgui
from liftgui.core.errors import UserError
from liftgui.core.progress import CancelledError, ignore_progress
from liftgui.judge.process.job import MIB, Job, LimitKind, ResourceLimits
from liftgui.judge.process.runner import temporary_runner
from tests.judge.toolchains import timed
from tests.processes import SPINNER, eventually, has_started, is_alive

LEAVES_CHILDREN = """
import subprocess, sys
for detached in (False, True):
    child = [sys.executable, "-c", "import time; time.sleep(60)"]
    print(subprocess.Popen(child, start_new_session=detached).pid, flush=True)
"""


def job(script, seconds=20):
    return Job([sys.executable, "-c", script], ResourceLimits(seconds, 150 * MIB, 8 * MIB, MIB))


def run(script, seconds=20):
    with temporary_runner(ignore_progress) as runner:
        return runner.run(job(script, seconds))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("script", "seconds", "limit"),
    [
        ("while True: pass", 0.2, LimitKind.TIME),
        ("while True: print('x' * 999)", 20, LimitKind.OUTPUT),
        ("import sys\nwhile True: sys.stderr.write('x' * 9999)", 20, LimitKind.OUTPUT),
        ("f = open('big', 'wb')\nwhile True: f.write(bytes(999))", 20, LimitKind.OUTPUT),
        ("hoard = []\nwhile True: hoard.append(b'x' * 99999)", 20, LimitKind.MEMORY),
    ],
)
def test_a_runaway_is_stopped(script, seconds, limit):
    assert run(script, seconds).exceeded == limit


@pytest.mark.slow
@timed
def test_time_is_the_processors_but_an_idle_program_is_stopped_too(monkeypatch):
    outcome = run("import time; time.sleep(0.75)", seconds=0.5)
    assert outcome.exceeded is None and outcome.usage.seconds < 0.5
    monkeypatch.setattr("liftgui.judge.process.monitor.IDLE_SECONDS", 0.5)
    assert run("import time; time.sleep(600)", seconds=0.5).exceeded == LimitKind.IDLE


@pytest.mark.slow
def test_the_peak_memory_is_the_programs_own():
    ballast = b"x" * (200 * MIB)
    small = run("pass").usage.memory
    large = run("import time; x = b'x' * (60 << 20); time.sleep(0.2)").usage.memory
    assert small < 60 * MIB < large < len(ballast)


def test_run_all_yields_results_in_job_order():
    jobs = (job(f"import time; time.sleep({(4 - n) / 20}); print({n})") for n in range(4))
    with temporary_runner(ignore_progress) as runner:
        assert [int(outcome.output) for outcome in runner.run_all(jobs)] == [0, 1, 2, 3]


def test_run_all_runs_jobs_concurrently(tmp_path, monkeypatch):
    """Each job exits only after the other has started."""
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    script = (
        "import os, time\n"
        f"os.chdir({str(tmp_path)!r})\n"
        "os.mkdir(str(os.getpid()))\n"
        "deadline = time.monotonic() + 60\n"
        "while len(os.listdir()) < 2: assert time.monotonic() < deadline; time.sleep(0.01)"
    )
    with temporary_runner(ignore_progress) as runner:
        results = list(runner.run_all([job(script), job(script)]))
    assert [(result.status, result.exceeded) for result in results] == [(0, None), (0, None)]


def test_output_is_read_in_the_systems_code_page(monkeypatch):
    monkeypatch.setattr("liftgui.judge.process.monitor.ENCODING", "cp936")
    monkeypatch.setattr("liftgui.judge.process.environment.ENCODING", "cp936")
    assert run("import os; os.write(1, bytes.fromhex('c2a5b2e3'))").output == "楼层"
    assert run("print('楼层', end='')").output == "楼层"


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["", "while True: pass"])
def test_children_are_ended_even_if_they_detach(ending):
    pids = [int(pid) for pid in run(LEAVES_CHILDREN + ending, seconds=1).output.split()]
    assert len(pids) == 2 and eventually(lambda: not any(map(is_alive, pids)))


def test_cancelling_ends_the_program_and_removes_its_folder(tmp_path):
    record = tmp_path / "pid"

    def cancel_once_running(_):
        if has_started(record):
            raise CancelledError

    script = SPINNER.format(str(record))
    with pytest.raises(CancelledError), temporary_runner(cancel_once_running) as runner:
        runner.run(job(script))
    assert not is_alive(int(record.read_text())) and not runner.folder.exists()


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no launcher")
def test_a_fault_in_the_launcher_is_a_refusal_and_no_outcome():
    with pytest.raises(UserError, match="null byte"), temporary_runner(ignore_progress) as runner:
        runner.run(job("\0"))


def test_a_full_disk_is_a_refusal_and_no_outcome(monkeypatch):
    monkeypatch.setattr("liftgui.judge.process.monitor.LEAST_FREE_DISK", 2**62)
    with pytest.raises(UserError, match="could not be checked here: No space"):
        run("print(1)")


def test_frozen_build_removes_its_directories_from_path(monkeypatch, tmp_path):
    bundle_directory = Path(liftgui.__file__).parent.parent
    directories = bundle_directory / "PySide6", bundle_directory, tmp_path
    monkeypatch.setenv("PATH", os.pathsep.join(map(str, directories)))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert run("import os; print(os.environ['PATH'])").output.strip() == str(tmp_path)


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows has a DLL directory")
def test_child_does_not_inherit_dll_directory(request, tmp_path):
    kernel = ctypes.windll.kernel32
    kernel.SetDllDirectoryW(str(tmp_path))
    request.addfinalizer(lambda: kernel.SetDllDirectoryW(None))
    script = (
        "import ctypes; directory = ctypes.create_unicode_buffer(999); "
        "ctypes.windll.kernel32.GetDllDirectoryW(999, directory); print(directory.value)"
    )
    assert run(script).output.strip() == ""
    assert kernel.GetDllDirectoryW(0, None) > len(str(tmp_path))

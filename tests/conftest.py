import os
import shutil
import signal
import sys
from importlib import import_module
from pathlib import Path

import pytest
from hypothesis import settings

from liftgui.core.cython_support import KERNEL_MODULES, is_compiled
from liftgui.core.programming_language import LanguageId
from liftgui.judge.compilers import languages
from liftgui.judge.compilers.configuration import BUILD_LIMITS
from liftgui.judge.process.monitor import ProcessMonitor
from liftgui.repair import search
from liftgui.testdata.selection import suite_tests
from tests.formats.datasets import in_folder, in_zip
from tests.kernels import source_of, uncompiled

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ["LANGUAGE"] = "en"

# Run in the background or under nohup, the tests would hand these down to their children ignored.
signal.signal(signal.SIGINT, signal.default_int_handler)
if sys.platform != "win32":
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGQUIT, signal.SIG_DFL)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_sessionstart():
    for name in KERNEL_MODULES:
        running = Path(import_module(name).__file__)
        source = source_of(name)
        edited = max(source.stat().st_mtime, source.with_suffix(".pxd").stat().st_mtime)
        if running != source and running.stat().st_mtime < edited:
            pytest.exit(f"{running.name} is older than its source: run resources/run.sh")


@pytest.fixture(params=["plain", "compiled"], scope="module")
def both_ways(request):
    """Compiled kernels check no bounds and wrap integers, so their source is tested as well."""
    if request.param == "plain":
        with uncompiled():
            yield
    elif is_compiled():
        yield
    else:
        pytest.skip("liftgui was installed with no C compiler")


@pytest.fixture(scope="session", autouse=True)
def skip_compiler_polling():
    """Each poll scans the process table. A compiler's limits are still checked when it exits."""
    watch = ProcessMonitor.watch

    def watch_unless_compiler(monitor):
        if monitor.job.limits is not BUILD_LIMITS:
            watch(monitor)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(ProcessMonitor, "watch", watch_unless_compiler)
        yield


@pytest.fixture(scope="session")
def linker_directory(tmp_path_factory):
    """A directory in which `ld` is gold, if that is installed. It links C++ in half the time."""
    directory = tmp_path_factory.mktemp("linker")
    if sys.platform == "linux" and (gold := shutil.which("ld.gold")):
        (directory / "ld").symlink_to(gold)
    return directory


@pytest.fixture
def fast_toolchains(monkeypatch, linker_directory):
    """Link with gold, and run Python programs outside the venv, whose import hook slows startup.

    Run one job at a time, as the other cores have xdist workers of their own.
    `tests/judge/test_languages.py`, `tests/judge/test_runner.py` and `tests/cli` use the defaults.
    """
    monkeypatch.setenv("COMPILER_PATH", str(linker_directory), prepend=os.pathsep)
    replacements = [
        language._replace(tools=[sys._base_executable])
        if language.id == LanguageId.PYTHON
        else language
        for language in languages.LANGUAGES
    ]
    monkeypatch.setattr(languages, "LANGUAGES", replacements)
    monkeypatch.setattr("liftgui.judge.process.runner.MOST_AT_ONCE", 1)


@pytest.fixture
def short_suite(monkeypatch):
    """Limit a check's built-in suite to its first runs, which include the small corner cases."""

    def get_first_tests(puzzle_name, one_case):
        return suite_tests(puzzle_name, one_case)[: 12 if one_case else 5]

    for module in ("liftgui.judge.suite_runner", "liftgui.repair.validation_suite"):
        monkeypatch.setattr(f"{module}.suite_tests", get_first_tests)


@pytest.fixture
def skip_cause_search(monkeypatch):
    """Skip the reruns and experiments that look for a failure's cause. Its line is still found."""
    monkeypatch.setattr("liftgui.judge.diagnosis.explain.is_erratic", lambda *_: False)
    monkeypatch.setattr("liftgui.judge.diagnosis.explain.find_cause", lambda *_: None)


@pytest.fixture
def limit_mutations(monkeypatch):
    """Return a function that limits a repair to its `count` likeliest mutations."""

    def limit_mutations(count):
        list_mutations = search._changes
        monkeypatch.setattr(search, "_changes", lambda *values: list_mutations(*values)[:count])

    return limit_mutations


@pytest.fixture
def small_stdcpp_header(tmp_path_factory, monkeypatch):
    """Shadow <bits/stdc++.h>, which takes seconds to compile, with one of three includes."""
    directory = tmp_path_factory.mktemp("include")
    includes = "".join(f"#include <{name}>\n" for name in ("cstdio", "cstring", "utility"))
    (directory / "bits").mkdir()
    (directory / "bits/stdc++.h").write_text(includes)
    monkeypatch.setenv("CPLUS_INCLUDE_PATH", str(directory))


@pytest.fixture(params=[in_folder, in_zip])
def store(request, tmp_path):
    """Stores a set of files, once as a folder and once as a zip."""
    return lambda files: request.param(tmp_path, files)

import os
import signal
import subprocess
import sys

import pytest

from tests.processes import LIFTGUI, NO_DISPLAY, eventually, liftgui, on_linux


@pytest.mark.skipif(sys.platform == "win32", reason="Qt says so itself, in a box that waits")
def test_a_wrong_platform_is_named_and_not_taken_for_a_missing_display():
    done = liftgui(environment={"QT_QPA_PLATFORM": "nonsense"})
    assert done.returncode == 2 and "QT_QPA_PLATFORM is 'nonsense'" in done.stderr


@on_linux
def test_with_no_display_the_window_says_what_to_do():
    done = liftgui(environment=NO_DISPLAY)
    assert done.returncode == 2 and "there is no display" in done.stderr


@on_linux
def test_a_broken_system_library_is_named(tmp_path):
    (tmp_path / "libEGL.so.1").touch()
    done = liftgui(environment={"LD_LIBRARY_PATH": str(tmp_path)})
    assert done.returncode == 2 and "libEGL.so.1" in done.stderr and "run.sh" in done.stderr


def test_starting_does_not_read_the_source_of_each_module():
    script = """
import linecache
from liftgui.qt.startup import loading_qt
with loading_qt():
    import PySide6.QtWidgets
import liftgui.gui.main_window
print([file for file in linecache.cache if file.endswith("tabs.py")])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[]\n"


@on_linux
def test_ctrl_c_closes_the_window_in_good_order(tmp_path):
    (frogs := tmp_path / "frogs.in").write_text("12 2\n")
    settings = tmp_path / "liftgui" / "liftgui.ini"
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path)}
    with subprocess.Popen([*LIFTGUI, frogs], env=environment) as process:
        assert eventually(settings.exists)  # written when the file has been opened
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 0
    assert "tab=frog" in settings.read_text()

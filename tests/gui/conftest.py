import gc

import pytest
from PySide6.QtCore import QSettings

from liftgui.gui.player import player
from liftgui.gui.widgets.appearance import set_scheme
from liftgui.qt.translation import set_language
from tests.gui.driver import WindowDriver


@pytest.fixture(scope="module", autouse=True)
def freeze_existing_objects():
    """Limit the `gc.collect` of each teardown to the objects that the module's tests create."""
    gc.freeze()
    yield
    gc.unfreeze()


@pytest.fixture(autouse=True)
def lower_frame_rate(monkeypatch):
    """Paint as few animation frames as possible without slowing playback."""
    monkeypatch.setattr(player, "FRAME_MS", round(1000 * player.LONGEST_TICK))


@pytest.fixture
def start(qapp, tmp_path):
    """Starts the program, as often as a test likes, with settings of the test's own."""
    QSettings.setPath(
        QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(tmp_path / "config")
    )
    users = []

    def start(file=None):
        users.append(WindowDriver(tmp_path, file))
        return users[-1]

    yield start
    for user in users:
        user.leave()
    set_language("en")
    set_scheme("")


@pytest.fixture
def user(start):
    return start()

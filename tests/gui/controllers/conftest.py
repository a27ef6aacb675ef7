import pytest


@pytest.fixture
def start(start):
    """Disable painting, which takes much of the time. These tests check files and dialogs."""

    def start_without_painting(file=None):
        driver = start(file)
        driver.window.setUpdatesEnabled(False)
        return driver

    return start_without_painting

"""The files that ship in the `resources` directory."""

from importlib import import_module
from pathlib import Path

RESOURCES = Path(import_module("liftgui.resources").__path__[0])
SUPPORT_DIRECTORY = RESOURCES / "support"  # Its code is built or run with the user's program.


def read_support_file(name: str) -> bytes:
    return (SUPPORT_DIRECTORY / name).read_bytes()

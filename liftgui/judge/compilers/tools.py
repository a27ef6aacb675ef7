"""Finds compilers and interpreters, on the PATH or where their installers leave them."""

import os
import re
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

# These installers leave the PATH alone, so their folders are sought under each of the roots.
WINDOWS_FOLDERS = (
    "msys64/ucrt64/bin",
    "msys64/mingw64/bin",
    "RedPanda*/MinGW*/bin",
    "Embarcadero/Dev-Cpp/*GCC*/bin",
    "Dev-Cpp/MinGW*/bin",
    "CodeBlocks/MinGW/bin",
    "MinGW*/bin",
    "TDM-GCC*/bin",
    "FPC/*/bin/*",
)
WINDOWS_ROOTS = "PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"
WINDOWS_DRIVES = "C:/", "D:/"
PYTHONS = ("py", "python") if sys.platform == "win32" else ("python3", "python")


def find_tool(names: Sequence[str]) -> str | None:
    """Return the path of the first tool that is installed. A name may itself be a path."""
    for folders in _search_paths():
        for name in names:
            found = shutil.which(name, path=folders)
            if found and not _is_store_shortcut(found):
                return str(Path(found).absolute())  # Resolving a venv's link would leave the venv.
    return None


def compiler_beside(tool: str, counterparts: Mapping[str, str]) -> str:
    """Return the tool's counterpart, such as clang++-14 for clang-14, or else the tool itself."""
    path = Path(tool)
    name = re.sub(r"[a-z+]+", lambda word: counterparts.get(word[0], word[0]), path.name)
    return find_tool([str(path.with_name(name))]) or tool


def pythons() -> Sequence[str]:
    """The Python that runs liftgui, unless liftgui is frozen into an executable of its own."""
    if getattr(sys, "frozen", False):
        return PYTHONS
    return (sys.executable.replace("pythonw.exe", "python.exe"),)


def is_executable(path: Path) -> bool:
    if sys.platform == "win32":
        return path.suffix.lower() in (".exe", ".com", ".bat", ".cmd")
    return os.access(path, os.X_OK)


def usual_folders(roots: Sequence[str]) -> list[str]:
    return [
        str(folder)
        for pattern in WINDOWS_FOLDERS
        for root in roots
        for folder in sorted(Path(root).glob(pattern), reverse=True)
    ]


def _search_paths() -> Iterator[str | None]:
    yield None  # This stands for the PATH.
    if sys.platform == "win32":
        roots = [os.environ[name] for name in WINDOWS_ROOTS if name in os.environ]
        drives = [drive for drive in WINDOWS_DRIVES if os.access(drive, os.R_OK)]
        yield os.pathsep.join(usual_folders([*roots, *drives]))


def _is_store_shortcut(path: str) -> bool:
    """Without Python, Windows still has a python.exe, which only opens its Store."""
    folder = Path(path).parent
    is_alias = folder.name == "WindowsApps" and Path(path).stem == "python"
    return is_alias and not any(folder.glob("PythonSoftwareFoundation*"))

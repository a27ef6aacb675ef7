"""PyInstaller's recipe: two programs that share one folder. `build.py` runs it."""

import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

import liftgui
from liftgui.qt.translation import LANGUAGES

sys.path.append(SPECPATH)
from icon import draw_icon
from licences import write_licences
from version_resource import version_resource

UNUSED_MODULES = ["_hashlib", "ssl", "tkinter", "PIL._avif", "PIL._webp", "PySide6.QtNetwork"]
UNUSED_FILES = ["opengl32sw.dll", "Qt6Network.dll", "qtuiotouchplugin.dll", "qdirect2d.dll"]
TRANSLATIONS = [f"{name}_{code}.qm" for name in ("liftgui", "qtbase") for code in LANGUAGES]
SUPPORT_SCRIPTS = collect_data_files("liftgui.resources", include_py_files=True, includes=["support/*.py"])


def is_used(entry):
    name = Path(entry[0]).name
    return name in TRANSLATIONS if name.endswith(".qm") else name not in UNUSED_FILES


found = Analysis(
    [str(Path(liftgui.__file__).with_name("__main__.py"))],
    hiddenimports=collect_submodules("liftgui"),  # commands are imported by name
    datas=collect_data_files("liftgui.resources") + SUPPORT_SCRIPTS + copy_metadata("liftgui"),
    excludes=UNUSED_MODULES,
)
files = list(filter(is_used, found.binaries + found.datas))
icon = str(draw_icon(Path(workpath, "liftgui.ico")))
options = [("X utf8", None, "OPTION")]  # A frozen Python ignores Python's own default.
shared = PYZ(found.pure), found.scripts, options
programs = [
    EXE(
        *shared,
        exclude_binaries=True,
        name=name,
        console=has_console,
        icon=icon,
        version=version_resource(name),
    )
    for name, has_console in (("liftgui-window", False), ("liftgui", True))
]
COLLECT(*programs, files, name="liftgui")
names = {Path(name).name.lower() for name, *_ in files}
write_licences(Path(DISTPATH, "liftgui", "licences"), names)

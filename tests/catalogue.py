"""Brings the Chinese catalogue up to date with the source: python -m tests.catalogue"""

import subprocess
import sysconfig
from pathlib import Path

ROOT = Path(__file__).parent.parent
CATALOGUE = ROOT / "resources" / "translations" / "liftgui_zh_CN.ts"


def qt_tool(name, *arguments):
    tool = Path(sysconfig.get_path("scripts"), f"pyside6-{name}")
    subprocess.run([tool, "-silent", *arguments], check=True)


def update(catalogue):
    sources = sorted((ROOT / "liftgui").rglob("*.py"))
    options = "-tr-function-alias", "tr+=Message", "-locations", "none", "-no-obsolete"
    qt_tool("lupdate", *options, *sources, "-ts", catalogue)
    qt_tool("lrelease", catalogue)


if __name__ == "__main__":
    update(CATALOGUE)

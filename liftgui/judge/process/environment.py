"""The environment of every compiler and program: a small one of our own, as on a judge.

The user's own could change a verdict, as LD_PRELOAD, FORCE_COLOR or a language for messages do.
"""

import locale
import os
import re
import site
import sys
from pathlib import Path

from liftgui.judge.process.cleanup import MARKER_VARIABLE

LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
# Children print in this encoding. Windows ignores the locale for its own code page.
ENCODING = locale.getencoding() if sys.platform == "win32" else "utf-8"

TEMPORARY_VARIABLES = "TMPDIR", "TEMP", "TMP"
HOME_VARIABLES = "HOME", "USERPROFILE", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"

# Only the variables by which a toolchain finds its own parts are kept.
SYSTEM = "HOME|USER|LOGNAME|XDG_(CACHE|CONFIG|DATA)_HOME|(DY)?LD_LIBRARY_PATH"
WINDOWS = (
    "SYSTEMROOT|SYSTEMDRIVE|WINDIR|COMSPEC|PATHEXT|USERPROFILE|HOMEDRIVE|HOMEPATH|"
    "(LOCAL)?APPDATA|PROGRAM.*"
)
TOOLCHAINS = (
    "CPATH|C(PLUS)?_INCLUDE_PATH|LIBRARY_PATH|COMPILER_PATH|GCC_EXEC_PREFIX|SDKROOT|DEVELOPER_DIR|"
    "JAVA_HOME|PYTHONHOME|PPC_CONFIG_PATH|FPCDIR|GO(ROOT|PATH|CACHE)|CARGO_HOME|"
    "RUSTUP_(HOME|TOOLCHAIN)"
)
VERSION_MANAGERS = "(ASDF|CONDA|MISE|NIX|NVM|PYENV|SDKMAN|VOLTA)_.*"
KEPT = re.compile("|".join((SYSTEM, WINDOWS, TOOLCHAINS, VERSION_MANAGERS)))


def get_search_path() -> list[str]:
    """Return the directories of PATH, without those that PyInstaller adds for its own DLLs."""
    directories = os.get_exec_path()
    if not getattr(sys, "frozen", False):
        return directories
    bundle_directory = Path(__file__).parents[3]
    return [path for path in directories if not Path(path).is_relative_to(bundle_directory)]


def judges_environment(scratch: Path) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if KEPT.fullmatch(name)}
    kept["PATH"] = os.pathsep.join(get_search_path())
    folders = dict.fromkeys((*TEMPORARY_VARIABLES, MARKER_VARIABLE), str(scratch))
    # Python prints in UTF-8 from 3.15 on, whatever the code page, unless it is told otherwise.
    texts = {"LC_ALL": LOCALE, "PYTHONIOENCODING": f"{ENCODING}:backslashreplace"}
    return {**kept, **folders, **texts, "ONLINE_JUDGE": "1"}


def get_private_environment(directory: Path) -> dict[str, str]:
    """Return the variables that make `directory` a program's home and temporary directory."""
    names = *HOME_VARIABLES, *TEMPORARY_VARIABLES
    # Python must still find the packages that the user has installed.
    return {**dict.fromkeys(names, str(directory)), "PYTHONUSERBASE": site.getuserbase()}

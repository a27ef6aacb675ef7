"""The names of the files that a program might open."""

import re
import sys
from collections.abc import Iterator
from pathlib import PurePath, PureWindowsPath

from liftgui.judge.compilers.program import Program
from liftgui.judge.compilers.source import LONGEST_SOURCE

MOST_NAMES = 8
STRING = re.compile(rb"[^\"'`\0\n]{4,200}")  # This finds strings in a binary as well.
DATA_SUFFIXES = b".in", b".inp", b".txt", b".dat"
# A name may be put together as the program runs, from a stem and a suffix.
STEM = re.compile(rb"""["'](\w{2,30})["']""")
SUFFIX = re.compile(rb"""(?:["'}]|%s)(\.(?:in|inp|txt|dat))["']""")
OPENED = re.compile(rb"""(?:open|stream\s+\w+|File\w*)\s*\(\s*["']([^"'\n]{1,200})["']""")
WRITE_MODE = r"""["']\s*,\s*["'][wa]"""  # This follows the name in `fopen("name", "w")`.
PLAIN_NAME = re.compile(r"[\w ./\\-]+" if sys.platform == "win32" else r"[\w ./\\:-]+")


def file_names(program: Program) -> list[str]:
    names = []
    for content in _contents(program):
        names += OPENED.findall(content)
        names += (each for each in STRING.findall(content) if each.lower().endswith(DATA_SUFFIXES))
    suffixes = SUFFIX.findall(program.source.encode())
    names += (
        stem + suffix for suffix in suffixes for stem in STEM.findall(program.source.encode())
    )
    plain = (name.decode(errors="replace").replace("\\\\", "\\") for name in names)
    distinct = dict.fromkeys(PurePath(name).as_posix() for name in plain)  # This drops any "./".
    return [name for name in distinct if not name.startswith("/dev/")][:MOST_NAMES]


def paths_elsewhere(program: Program) -> list[str]:
    """The names of files to read outside the run's folder, in both the source and the binary."""
    contents = list(_contents(program))
    return [
        name
        for name in file_names(program)
        if not is_within_folder(name)
        and not re.search(re.escape(PureWindowsPath(name).name) + WRITE_MODE, program.source)
        and all(PureWindowsPath(name).name.encode() in content for content in contents)
    ]


def is_within_folder(name: str) -> bool:
    """Whether a file of this name can be written in the run's own folder."""
    path = PurePath(name)
    is_local = bool(path.name) and not path.anchor and ".." not in path.parts
    return is_local and PLAIN_NAME.fullmatch(name) is not None


def _contents(program: Program) -> Iterator[bytes]:
    for file in program.contents:
        if file.is_file():
            with file.open("rb") as stream:
                yield stream.read(LONGEST_SOURCE)

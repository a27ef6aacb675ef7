"""Files that stand in for what some C and C++ compilers lack, or are slow to read."""

import re
from collections.abc import Iterable

from liftgui.core.resources import read_support_file

# Apple's compiler has no <bits/stdc++.h>. This one is found only if there is no other.
HEADERS = (
    "algorithm array bitset cassert cctype cfloat chrono climits cmath complex cstdint cstdio "
    "cstdlib cstring ctime deque fstream functional iomanip iostream iterator limits list map "
    "memory numeric queue random set sstream stack string tuple unordered_map unordered_set "
    "utility vector"
)

# <bits/stdc++.h> takes most of a compile. A build that gives no verdict may use this option, and
# so get only the headers that the source's words call for.
FEW_HEADERS_OPTION = "-Ifew-headers"
HEADER_SIGNS = {name: name for name in HEADERS.split()} | {
    "algorithm": "min max sort fill fill_n find swap reverse count",
    "cmath": "abs sqrt pow ceil",
    "iostream": "cin cout cerr",
    "queue": "queue priority_queue",
    "utility": "pair",
    **dict.fromkeys(("cctype", "climits", "cstdio", "cstdlib", "cstring"), "main"),
}

# MinGW can put checks into a program, but has no library for them to call when they fail.
# These few stubs say what that library would say.
STUB_OPTIONS = "-includestops.h", "-Lstops"

STAND_IN_FOLDER = "stand-ins"  # It is searched last, so that a real header always wins.


def stand_ins(source: str) -> dict[str, bytes]:
    words = set(re.findall(r"\w+", source))
    called_for = (name for name, signs in HEADER_SIGNS.items() if words & set(signs.split()))
    return {
        "few-headers/bits/stdc++.h": _including(called_for),
        "stand-ins/bits/stdc++.h": _including(HEADERS.split()),
        "stand-ins/tchar.h": b"",  # A Visual Studio project's stdafx.h includes these two.
        "stand-ins/SDKDDKVer.h": b"",
        "stops.h": read_support_file("ubsan_stubs.h"),
        "stops/libubsan.a": b"!<arch>\n",  # The linker always asks for this, though it is empty.
    }


def _including(headers: Iterable[str]) -> bytes:
    return "".join(f"#include <{name}>\n" for name in headers).encode()

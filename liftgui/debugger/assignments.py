"""Tells whether a statement assigns to a name, from the text before and after the name."""

import re

from liftgui.debugger.statements import READS


def is_c_target(before: str, after: str) -> bool:
    if READS.search(before) and re.search(r"(>>|, ?&) ?$", before):
        return True
    is_declared = re.search(r"[\w>&] ?$", before) and re.match(r"[({]| ?:(?!:)", after)
    return bool(re.match(r" ?=(?!=)", after) or (is_declared and "?" not in before))


def is_pascal_target(before: str, after: str) -> bool:
    return bool(re.match(r" ?:=", after) or READS.match(before))


def is_python_target(before: str, after: str) -> bool:
    is_nested = before.count("(") > before.count(")")
    is_assigned = re.match(r"(, ?[\w.\[\]]+)* ?=(?!=)", after) and not is_nested
    return bool(is_assigned or (before.startswith("for ") and " in " not in before))

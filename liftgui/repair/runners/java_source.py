"""Rewrites a Java mutant so that many can be compiled together, and run in one JVM."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from liftgui.judge.compilers.java import mask_comments_and_literals
from liftgui.judge.compilers.program import Program
from liftgui.repair.mutation import TextEdit, edited

PACKAGE_DECLARATION = re.compile(r"(?m)^\s*package\s[^;]*;")
LOOP_KEYWORD = re.compile(r"\b(?:do\b|(?:for|while)\s*\()")
# The JVM cannot stop a thread from outside, so each loop checks whether its time is up.
CANCELLATION_CHECK = " if (liftgui.Hooks.isCancelled) throw new liftgui.Hooks.Exit(); else "
# `System.exit` would end the host, and `IO.readln` would keep the previous test's input.
REPLACED_CALLS = {"System.exit": "liftgui.Hooks.exit", "IO.readln": "liftgui.Hooks.readln"}


class JavaMutant(NamedTuple):
    """A mutant's source file, ready to be compiled beside the others."""

    path: str
    source: str
    main_class: str  # The name is qualified.


def rewrite_mutant(source: str, name: str, original: Program) -> JavaMutant:
    """Put the mutant into the package `name`.

    A compact source file (JEP 512) cannot be in a package, so its implicit class gets that name.
    """
    main_class = original.command[-1].rpartition(".")[2]
    source = PACKAGE_DECLARATION.sub("", source)
    code = mask_comments_and_literals(source)
    edits = [TextEdit(offset, offset, CANCELLATION_CHECK) for offset in _iter_loop_bodies(code)]
    source = edited(source, edits)
    for call, replacement in REPLACED_CALLS.items():
        source = re.sub(rf"\b{re.escape(call)}\b", replacement, source)
    if not re.search(rf"\b(?:class|enum|interface|record)\s+{re.escape(main_class)}\b", code):
        return JavaMutant(f"{name}.java", source, name)
    path = f"{name}/{original.copy_name}"
    return JavaMutant(path, f"package {name}; {source}", f"{name}.{main_class}")


def _iter_loop_bodies(code: str) -> Iterator[int]:
    """Yield the offset of each loop's body. A `while (…);` may end a `do`, and is skipped."""
    for match in LOOP_KEYWORD.finditer(code):
        offset, depth = match.end(), match[0].count("(")
        while depth and offset < len(code):
            depth += (code[offset] == "(") - (code[offset] == ")")
            offset += 1
        if not (match[0].startswith("while") and code[offset:].lstrip().startswith(";")):
            yield offset

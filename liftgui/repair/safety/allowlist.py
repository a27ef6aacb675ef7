"""Finds the first name in a source that could let a mutant affect anything outside its process.

This guards against accidents, not against a source that is written to get past it.
"""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from liftgui.core.resources import RESOURCES
from liftgui.repair.mutation import TextEdit
from liftgui.repair.safety.dead_code import iter_dead_spans
from liftgui.repair.safety.definitions import NAME
from liftgui.repair.safety.rules import SafetyRules
from liftgui.syntax.lexer import LexedSource

# It matches a number too, so that the `e9` of `1.e9` is not taken for a name.
NAME_USE = re.compile(rf"\d\w*(?:\.\w+)?|(?P<accessor>(?:(?<!\.)\.|->|::)\s*)?(?P<name>{NAME})")
MAX_NAMESPACE_LENGTH = 20
STREAM_DECLARATION = re.compile(r"\b(?:\w*Stream|\w*Writer|File)\s+(\w+)")
STRING_DECLARATION = re.compile(r"\b(?:String|var)\s+(\w+)")
OUTSIDE_PATH = re.compile(r"""["'](?P<name>(?:\w:[\\/]|/(?!dev/)\w\w|\.\.[\\/]|~/)[^"'\n]*)""")
CALL = re.compile(r"\s*\(")


class UnsafeName(NamedTuple):
    """A name or a path that is not known to be safe, and the line of its first use."""

    name: str
    line: int


class SafetyCheck:
    """One source, held to the rules of its language."""

    def __init__(self, lexed: LexedSource, rules: SafetyRules, flags: str) -> None:
        """`flags` are the compiler's, which may define macros."""
        self._lexed = lexed
        self._rules = rules
        self._allowlist = read_allowlist(rules.allowlist_name)
        self._definitions = rules.find_definitions(lexed)
        self._safe_spans = list(self._iter_safe_spans())
        self._dead_spans = list(iter_dead_spans(lexed.code, flags))

    def find_unsafe_name(self) -> UnsafeName | None:
        code = self._lexed.code
        uses = [
            match
            for match in NAME_USE.finditer(code)
            if match["name"] and not self._is_safe_use(match)
        ]
        # Definitions are found without regard to scope, so paths are checked too.
        uses += OUTSIDE_PATH.finditer(self._lexed.uncommented)
        for match in sorted(uses, key=re.Match.start):
            start, end = match.span("name")
            if not any(start in span for span in (*self._safe_spans, *self._dead_spans)):
                line = code.count("\n", 0, start) + 1
                return UnsafeName(self._lexed.uncommented[start:end], line)
        return None

    def is_safe_edit(self, edits: Sequence[TextEdit]) -> bool:
        """Whether the edits leave each safe form intact. They may move or delete a whole one."""
        return not any(
            span.start < edit.end
            and edit.start < span.stop
            and not (edit.start <= span.start and span.stop <= edit.end)
            for edit in edits
            for span in self._safe_spans
        )

    def _iter_safe_spans(self) -> Iterator[range]:
        code = self._lexed.code
        streams = {*STREAM_DECLARATION.findall(code)} - {*STRING_DECLARATION.findall(code)}
        stream_variables = "|".join(streams) or "(?!)"
        for form in self._rules.safe_forms:
            pattern = form.replace("STREAM_VARIABLE", f"(?:{stream_variables})")
            for match in re.finditer(pattern, self._lexed.uncommented):
                yield range(*match.span())

    def _is_safe_use(self, match: re.Match[str]) -> bool:
        name, code = match["name"], self._lexed.code
        if name in self._rules.namespaces and code.startswith("[", match.end()):
            return False  # The member's name is computed.
        if name in self._allowlist:
            return True
        is_member = bool(match["accessor"]) and not self._is_in_namespace(match)
        if is_member and match["accessor"] != "::" and f".{name}" in self._allowlist:
            return True
        if name in self._rules.overloadable_functions and CALL.match(code, match.end()):
            return False
        return name in self._definitions and (is_member or not match["accessor"])

    def _is_in_namespace(self, match: re.Match[str]) -> bool:
        window_start = max(match.start() - MAX_NAMESPACE_LENGTH, 0)
        owner = re.split(r"\W", self._lexed.code[window_start : match.start()])[-1]
        return owner in self._rules.namespaces


@cache
def read_allowlist(file_name: str) -> frozenset[str]:
    text = (RESOURCES / "allowlists" / file_name).read_text("utf-8")
    return frozenset(re.sub(r"(?m)^#.*", "", text).split())

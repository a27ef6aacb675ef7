"""Finds the parts of a C or C++ contest template that the preprocessor discards."""

import re
from collections.abc import Iterator

MACRO_DEFINITION = re.compile(r"(?m)^[ \t]*#[ \t]*define[ \t]+(\w+)(?:.*\\\n)*.*")
# The checker defines ONLINE_JUDGE, and no compiler defines a macro such as LOCAL or DEBUG.
LOCAL_BRANCH = re.compile(
    r"#\s*(?:ifndef\s+(ONLINE_JUDGE)|ifdef\s+((?!_)\w*(?i:local|debug)\w*))\b"
    r"(?:(?!#\s*(?:if|else|elif|endif))[\s\S])*"
)


def iter_dead_spans(code: str, flags: str) -> Iterator[range]:
    """Yield the unused macros, and the branches that are only for the author's own computer."""
    for match in MACRO_DEFINITION.finditer(code):
        if len(re.findall(rf"\b{match[1]}\b", code)) == 1:
            yield range(*match.span())
    for match in LOCAL_BRANCH.finditer(code):
        macro = match[1] or match[2]
        if macro not in flags and not re.search(rf"#\s*(?:define|undef)\s+{macro}\b", code):
            yield range(*match.span())

"""Finds the names that a source defines. Its comments are blank and its strings are masked.

A name that is missed here is looked up on the allowlist, so in doubt a name is not defined.
"""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress

NAME = r"[^\W\d]\w*"

# After these keywords, a name is used and not declared.
NON_TYPE_KEYWORDS = (
    "and|assert|case|co_return|define|delete|do|else|extends|implements|instanceof|new|not|or|"
    "return|sizeof|throw|throws|xor|yield"
)
TYPE_ARGUMENTS = re.compile(r"(?<=\w)\s*<(?:[\w\s,:*?.+]|&(?!&)|\([^()]*\))*>|\[\s*\]")
MACRO_HEAD = re.compile(rf"#\s*define\s+({NAME})(\([^)]*\))?")
# `*` and `&` may be operators, so with them a call counts only if a function body follows.
DECLARATOR = re.compile(
    rf"\b(?!(?:{NON_TYPE_KEYWORDS})\b){NAME}"
    rf"(?=(?:\s+|\s*\.\.\.\s*|\s*[*&][*&.\s]*(?!{NAME}\s*\([^{{;]*;))"
    rf"(?P<name>{NAME})\s*(?:[=;,(){{\[>]|:(?!:)|(?:extends|implements)\b))"
    rf"|}}(?=[\s*]*(?P<instance>{NAME})\s*[=;,\[])"
)
PROTOTYPE_PARAMETERS = re.compile(r"\s*\((?:[^()]*\bchar\b[^()]*|\s*(?:void)?\s*)\)\s*;")
LATER_DECLARATOR = re.compile(rf",[\s*&]*({NAME})\s*[=;,(){{\[]")
C_NAME_LISTS = (
    rf"\b({NAME})\s*\([^()]*\)\s*\{{",  # a function with no return type
    r"\benum\b[^{;]*\{([^};(]*)",
    r"\bauto[\s&]*\[([^\]]*)\]",  # a structured binding
    rf"\(\s*\*\s*({NAME})\s*\)\s*[(\[]",  # a pointer to a function or an array
)
LAMBDA_PARAMETERS = rf"(\([\w\s,]*\)|{NAME})\s*->"

JAVASCRIPT_IMPORT = re.compile(r"\{[^{}]*\}\s*(?:=\s*require|from)\b")
JAVASCRIPT_NAME_LISTS = (
    rf"\b(?:as|class|const|function|let|var)\b[\s*]*({NAME})",
    rf"({NAME})(?:\s*(?:=(?!=)|:)|\s+(?:in|of)\b)",  # an assignment, a parameter or a key
    rf"(?:[(\[{{,]|\.\.\.)\s*({NAME})(?=\s*[,;)\]}}]|\n)",  # an element of a list of variables
    rf"({NAME})\s*\([^()]*\)\s*\{{",  # a method
)
PASCAL_NAME_LISTS = (
    rf"((?:{NAME}\s*,\s*)*{NAME})\s*(?::(?!=)|=)",
    rf"\b(?:function|procedure|program)\s+({NAME})",
    r"\blabel\b([^;]*)",
    r"=\s*\(([\w\s,]*)\)\s*;",  # an enumeration
)


def find_c_definitions(code: str) -> set[str]:
    names = _find_listed_names(code, C_NAME_LISTS)
    for macro, parameters in MACRO_HEAD.findall(code):
        names.update([macro], re.findall(NAME, parameters))
        if parameters:  # A macro such as `rep(i, 1, n)` declares its argument.
            names |= _find_listed_names(code, (rf"\b{macro}\s*\(([\w\s,]*)[,)]",))
    # A semicolon separates each macro from the code around it.
    code = re.sub(r"(?m)(^[ \t]*#.*)(?<!\\)$", r"\1;", MACRO_HEAD.sub("#;", code))
    return names.union(_iter_declared_names(code))


def find_java_definitions(code: str) -> set[str]:
    names = _find_listed_names(code, (*C_NAME_LISTS, LAMBDA_PARAMETERS))
    return names.union(_iter_declared_names(code))


def find_javascript_definitions(code: str) -> set[str]:
    return _find_listed_names(JAVASCRIPT_IMPORT.sub("", code), JAVASCRIPT_NAME_LISTS)


def find_pascal_definitions(code: str) -> set[str]:
    return _find_listed_names(code, PASCAL_NAME_LISTS)


def find_python_definitions(source: str) -> set[str]:
    """Unlike the others, this takes the source with its strings. Imports define no name."""
    defined: set[str | None] = set()
    imported: set[str] = set()
    with suppress(SyntaxError):
        for node in ast.walk(ast.parse(source)):
            match node:
                case ast.Name(name, ast.Store()) | ast.Attribute(_, name, ast.Store()):
                    defined.add(name)
                case ast.arg(name) | ast.FunctionDef(name) | ast.ClassDef(name):
                    defined.add(name)
                case ast.keyword(alias) | ast.ExceptHandler(_, alias) | ast.MatchAs(_, alias):
                    defined.add(alias)
                case ast.alias(name, alias):
                    imported.update(name.split("."))
                    defined.add(None if name == "os" else alias)  # `os` must stay recognizable.
    return {name for name in defined if name} - imported


def _find_listed_names(code: str, patterns: tuple[str, ...]) -> set[str]:
    name_lists = [*re.findall(pattern, code) for pattern in patterns]
    return {*re.findall(NAME, name_list) for name_list in name_lists}


def _iter_declared_names(code: str) -> Iterator[str]:
    """Yield the names of C-style declarations, both within type arguments and after them."""
    replacement_count = 1
    while replacement_count:
        for match in DECLARATOR.finditer(code):
            group = "name" if match["name"] else "instance"
            if not PROTOTYPE_PARAMETERS.match(code, match.end(group)):
                yield match[group]
            yield from _iter_later_declarators(code, match.end(group))
        code, replacement_count = TYPE_ARGUMENTS.subn(" ", code)


def _iter_later_declarators(code: str, start: int) -> Iterator[str]:
    """Yield `b` and `c` of `int a = f(x, y), b, *c;`, where `start` is the offset after `a`."""
    depth = 0
    for offset in range(start, len(code)):
        character = code[offset]
        depth += (character in "([{") - (character in ")]}")
        if depth < 0 or character == ";":
            return
        if depth == 0 and (match := LATER_DECLARATOR.match(code, offset)):
            yield match[1]

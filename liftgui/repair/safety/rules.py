"""What each language may use in a source that is to be mutated."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from liftgui.repair.safety import definitions
from liftgui.syntax.lexer import LexedSource

# A plain literal name is in the run's own directory, unless it is a standard stream.
PLAIN_NAME = r"""["'](?:(?:\./)?\w[\w. -]*|/dev/(?:std(?:in|out|err)|null)|)["']"""
PLAIN_ARGUMENT = rf"\s*{PLAIN_NAME}(?=\s*[,)])"
STRING = r"""["'][^"'\n]*["']"""
READ_ONLY_ARGUMENTS = rf"""\s*r?{STRING}\s*,\s*["']r[bt]?["']"""
PAUSE_CALL = r"""\bsystem\s*\(\s*["'](?i:\s*pause\s*(?:>\s*nul\s*)?)["']\s*\)"""


class SafetyRules(NamedTuple):
    """The rules of one language."""

    allowlist_name: str  # This file is in `resources/allowlists`.
    find_definitions: Callable[[LexedSource], set[str]]
    # A member of one of these is a library name, even if the source defines the same name.
    namespaces: Sequence[str]
    # Code that matches one of these regexes is safe, though its names are not on the allowlist.
    # STREAM_VARIABLE stands for any variable that is declared as a stream or a file.
    safe_forms: Sequence[str]
    # A call of one of these may reach the library, even if the source defines the same name.
    overloadable_functions: Sequence[str] = ("open",)


C_STREAM_DECLARATOR = rf"\w+\s*[({{]\s*{PLAIN_NAME}(?:\s*,[\w\s:|]*)?\s*[)}}]"
C_RULES = SafetyRules(
    "c.txt",
    lambda lexed: definitions.find_c_definitions(lexed.code),
    namespaces=("std", "ranges"),
    safe_forms=(
        r"#\s*(?:if|ifn?def|elif\w*|else|endif|pragma|error|warning)\b.*",
        r'#\s*include\s*(?:<[^>\n]*>|"(?:\w+|(?:std\w+|string|math|pch|bits/stdc\+\+)\.h)")',
        r"##\s*\w+",  # This is only a part of a name.
        PAUSE_CALL,
        rf"\bf(?:re)?open(?:_s\s*\(\s*&\w+\s*,|\s*\()(?:{PLAIN_ARGUMENT}|{READ_ONLY_ARGUMENTS})",
        rf"\.\s*open\s*\({PLAIN_ARGUMENT}",
        rf"\b[io]?fstream\s+{C_STREAM_DECLARATOR}(?:\s*,\s*{C_STREAM_DECLARATOR})*\s*;",
        # A stream without a file must be opened later, as a constructor could open it unseen.
        r"\b[io]?fstream(?=\s*&|\s+(\w+)(?:\s*,\s*\w+)*\s*;[\s\S]*\b\1\s*\.\s*open\b)",
    ),
    overloadable_functions=(
        *("open", "creat", "link", "symlink", "unlink", "remove", "rename", "truncate"),
        *("chdir", "chmod", "mkdir", "rmdir", "fork", "kill", "popen", "system"),
    ),
)

JAVA_WRITER = r"(?:File|FileWriter|FileOutputStream|PrintWriter|PrintStream)"
JAVA_RULES = SafetyRules(
    "java.txt",
    lambda lexed: definitions.find_java_definitions(lexed.code),
    namespaces=("System", "java", "io", "lang", "util"),
    safe_forms=(
        r"\b(?:import|package)\s+(?:module\s+)?[\w.*]+\s*;",
        rf"\b{JAVA_WRITER}(?=\s+\w+\s*[=;,)])",
        rf"\b{JAVA_WRITER}\s*\(\s*{PLAIN_NAME}\s*(?:,\s*(?:true|false|\"UTF-8\")\s*)?\)",
        rf"\b{JAVA_WRITER}\s*\(\s*(?:(?:System|FileDescriptor)\.\w+|STREAM_VARIABLE)\s*(?=[,)])",
        rf"\b{JAVA_WRITER}\s*\((?=\s*new\s+(?:\w*Writer|\w*Stream|File)\s*\()",
    ),
)

JAVASCRIPT_MODULE = r"""["'](?:node:)?(?:fs|readline)["']"""
JAVASCRIPT_RULES = SafetyRules(
    "javascript.txt",
    lambda lexed: definitions.find_javascript_definitions(lexed.code),
    namespaces=("fs", "process"),
    safe_forms=(
        rf"\brequire\s*\(\s*{JAVASCRIPT_MODULE}\s*\)",
        rf"\bimport(?=[\w\s{{}},*]*{JAVASCRIPT_MODULE})",
        rf"\b(?:write|append)FileSync\s*\((?:\s*1\s*,|{PLAIN_ARGUMENT})",
    ),
)

PASCAL_RULES = SafetyRules(
    "pascal.txt",
    lambda lexed: definitions.find_pascal_definitions(lexed.code),
    namespaces=(),
    safe_forms=(
        r"(?i)(?:\{|\(\*)\$(?!(?:i|include|l|link\w*)\s+[^\s+-])[^}*]*",  # It includes no file.
        r"(?i)\$[\da-f]+\b",
        rf"(?i)\bassign(?:file)?\s*\(\s*\w+\s*,{PLAIN_ARGUMENT}",
    ),
)

PYTHON_RULES = SafetyRules(
    "python.txt",
    lambda lexed: definitions.find_python_definitions(lexed.uncommented),
    namespaces=("io", "np", "numpy", "os", "sys"),
    safe_forms=(
        PAUSE_CALL,
        rf"\b(?:open|FileIO)\s*\((?:{PLAIN_ARGUMENT}|{READ_ONLY_ARGUMENTS}|\s*r?{STRING}\s*\))",
        r"\b(?:open|FileIO)\s*\(\s*(?:[01]|(?:sys\.)?std\w+\.fileno\(\))\s*[,)]",
        r"\bfileinput(?=\s*\.\s*input\s*\(\s*\)|\s*[,;]|[ \t]*\n)",
    ),
)

"""How a Java source is compiled and run."""

import re
from collections.abc import Iterator
from pathlib import Path

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.judge.compilers.configuration import BuildConfiguration, BuildContext
from liftgui.judge.compilers.program import Program
from liftgui.judge.compilers.source import COMMENT_OR_STRING
from liftgui.judge.compilers.tools import find_tool

COMMENT_OR_LITERAL = re.compile(r"""'(?:\\.|[^'\\\n])+'|""" + COMMENT_OR_STRING.pattern)
PUBLIC_TYPE = re.compile(r"\bpublic\s+(?:\w+\s+)*?(?:class|enum|interface|record)\s+([\w$]+)")
ENGLISH_OPTIONS = "-Duser.language=en", "-Duser.country=US"  # Windows ignores our locale.
JVM_OPTIONS = "-XX:+UseSerialGC", "-XX:-UsePerfData", "-DONLINE_JUDGE=true", *ENGLISH_OPTIONS
PREVIEW_FLAG = "--enable-preview"  # Both javac and java need it.
STACK_DIVISOR = 4  # To report an overflow, Java needs several times the size of the stack.

# These are constants in a class file.
MAIN_NAME, MAIN_DESCRIPTOR = b"\x00\x04main", b"([Ljava/lang/String;)V"
PREVIEW_MINOR_VERSION = b"\xff\xff"
JAVA_25_MAJOR_VERSION = 69  # From Java 25 on, `main` needs no parameter (JEP 512).


def iter_java_recipes(context: BuildContext) -> Iterator[BuildConfiguration]:
    class_name = _get_public_class_name(context.source.text)
    file_name = f"{class_name}.java"
    java = find_tool([str(Path(context.tool).resolve().with_name("java")), "java"]) or "java"
    javac = context.tool, *(f"-J{option}" for option in ENGLISH_OPTIONS)
    run_options = [f"-Xmx{context.memory_limit}m", f"-Xss{context.stack_size // STACK_DIVISOR}"]
    if directory := context.home_directory:  # Java ignores HOME and TMPDIR.
        run_options += f"-Duser.home={directory}", f"-Djava.io.tmpdir={directory}"
    if PREVIEW_FLAG in context.flags:
        run_options.append(PREVIEW_FLAG)

    def append_main_class(program: Program) -> Program:
        main_class = _find_main_class(context, class_name)
        note = Message(
            "Its main class is {name}. Judges run a class named Main that is in no package.",
            name=main_class,
        )
        notes = [] if main_class == "Main" else [note]
        return program._replace(command=[*program.command, main_class], notes=notes)

    yield BuildConfiguration(
        {file_name: context.source.text.encode()},
        [*javac, "-encoding", "UTF-8", "-d", ".", *context.flags, file_name],
        [java, *run_options, *JVM_OPTIONS, "-cp", str(context.folder)],
        append_main_class,
    )


def mask_comments_and_literals(source: str) -> str:
    """Replace comments, strings and characters with spaces, so that offsets do not change."""
    return COMMENT_OR_LITERAL.sub(lambda match: " " * len(match[0]), source)


def _get_public_class_name(source: str) -> str:
    """Return the name of the top-level public type, which the file must have, or else "Main"."""
    code = mask_comments_and_literals(source)
    for match in PUBLIC_TYPE.finditer(code):
        before = code[: match.start()]
        if before.count("{") == before.count("}"):
            return match[1]
    return "Main"


def _find_main_class(context: BuildContext, preferred_name: str) -> str:
    paths = sorted(context.folder.rglob("*.class"), key=lambda path: path.stem != preferred_name)
    for path in paths:
        if _has_main_method(path.read_bytes()):
            return ".".join(path.relative_to(context.folder).with_suffix("").parts)
    raise UserError(Message("{file} has no main method", file=context.source.path.name))


def _has_main_method(class_file: bytes) -> bool:
    minor_version, major_version = class_file[4:6], int.from_bytes(class_file[6:8])
    is_parameter_optional = (
        major_version >= JAVA_25_MAJOR_VERSION or minor_version == PREVIEW_MINOR_VERSION
    )
    return MAIN_NAME in class_file and (is_parameter_optional or MAIN_DESCRIPTOR in class_file)

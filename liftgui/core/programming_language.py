"""The key by which each layer looks up its record of a programming language."""

from enum import Enum


class LanguageId(Enum):
    """A language that the checker can build. The value is its name as users see it."""

    C = "C"
    CPP = "C++"
    JAVA = "Java"
    PYTHON = "Python"
    PASCAL = "Pascal"
    GO = "Go"
    RUST = "Rust"
    JAVASCRIPT = "JavaScript"

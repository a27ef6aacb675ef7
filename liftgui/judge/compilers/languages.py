"""The one table of languages, from which every list of them is made."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from liftgui.core.programming_language import LanguageId
from liftgui.judge.compilers import c_family, java, other_languages
from liftgui.judge.compilers.configuration import BuildConfiguration, BuildContext
from liftgui.judge.compilers.tools import pythons


class Language(NamedTuple):
    """A language, and how its programs are built."""

    id: LanguageId
    suffixes: Sequence[str]
    tools: Sequence[str]  # The first that is installed is the compiler or interpreter.
    package: str  # This Debian package has the tool.
    site: str  # This site has it for any system.
    recipes: Callable[
        [BuildContext], Iterator[BuildConfiguration]
    ]  # They are tried until one compiles.
    empty_program: str  # If not even this compiles, the fault is not in the source.
    # A named tool that cannot build the language gives way to its counterpart.
    counterparts: Mapping[str, str] = frozendict()
    is_native: bool = True
    runtime_memory: int = 0  # Its virtual machine may take so many MiB beyond the limit.

    @property
    def name(self) -> str:
        return self.id.value


LANGUAGES = (
    Language(
        LanguageId.C,
        (".c",),
        ("gcc", "clang"),
        "gcc",
        "msys2.org",
        c_family.c_recipes,
        "int main(void) {}",
    ),
    Language(
        LanguageId.CPP,
        (".cpp", ".cc", ".cxx", ".c++"),
        ("g++", "clang++"),
        "g++",
        "msys2.org",
        c_family.cpp_recipes,
        "int main() {}",
        counterparts={"gcc": "g++", "clang": "clang++", "cc": "c++"},
    ),
    Language(
        LanguageId.JAVA,
        (".java",),
        ("javac",),
        "default-jdk-headless",
        "adoptium.net",
        java.iter_java_recipes,
        "class Main { public static void main(String[] words) {} }",
        counterparts={"java": "javac"},
        is_native=False,
        runtime_memory=256,
    ),
    Language(
        LanguageId.PYTHON,
        (".py",),
        pythons(),
        "python3",
        "python.org",
        other_languages.python_recipes,
        "",
        is_native=False,
    ),
    Language(
        LanguageId.PASCAL,
        (".pas", ".pp"),
        ("fpc",),
        "fp-compiler",
        "freepascal.org",
        other_languages.pascal_recipes,
        "begin end.",
    ),
    Language(
        LanguageId.GO,
        (".go",),
        ("go",),
        "golang-go",
        "go.dev",
        other_languages.go_recipes,
        "package main\nfunc main() {}",
    ),
    Language(
        LanguageId.RUST,
        (".rs",),
        ("rustc",),
        "rustc",
        "rust-lang.org",
        other_languages.rust_recipes,
        "fn main() {}",
    ),
    Language(
        LanguageId.JAVASCRIPT,
        (".js", ".mjs", ".cjs"),
        ("node", "nodejs"),
        "nodejs",
        "nodejs.org",
        other_languages.javascript_recipes,
        "",
        is_native=False,
        runtime_memory=64,
    ),
)


def language_of(path: Path) -> Language | None:
    return next((each for each in LANGUAGES if path.suffix.lower() in each.suffixes), None)


def language_names() -> str:
    return ", ".join(language.name for language in LANGUAGES)

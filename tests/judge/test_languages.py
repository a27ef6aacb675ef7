import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from liftgui.core.errors import UserError
from liftgui.core.progress import ignore_progress
from liftgui.judge.check import check
from liftgui.judge.compilers import tools
from liftgui.judge.compilers.configuration import BUILD_LIMITS
from liftgui.judge.compilers.header_cache import HeaderCache
from liftgui.judge.compilers.languages import LANGUAGES, language_of
from liftgui.judge.compilers.shim_headers import stand_ins
from liftgui.judge.request import CheckRequest
from liftgui.puzzles.frog import FROG
from liftgui.puzzles.lift import LIFT
from liftgui.testdata.cause import CauseId
from liftgui.testdata.lift.suite import SAMPLE
from tests.judge import programs
from tests.judge.programs import (
    FROG_C,
    FROG_PYTHON,
    LIFT_CPP,
    LIFT_NO_STL,
    LIFT_PYTHON,
    marked_line,
    notes_of,
    slipped,
)
from tests.judge.toolchains import (
    AMPLE_SECONDS,
    FAST_JAVAC_FLAGS,
    get_java_version,
    needs,
    sanitized,
)
from tests.processes import LIFTGUI

# A right program, its puzzle, a slip that crashes it, and words of what then happens.
PROGRAMS = {
    "frog.c": (FROG_C, FROG, {"= 1;": "= 1 / (m - 7); // HERE"}, "divided by zero"),
    "-a $(b); 楼.cpp": (
        LIFT_CPP,
        LIFT,
        {"open.pop();": "open.pop(); far[at - 2] = 1; // HERE"},
        "index -1 of an array of 201",
    ),
    "any name.java": (
        programs.LIFT_JAVA,
        LIFT,
        {"to <= n && far[to] == 0)": "far[to] == 0) /* HERE */"},
        "index 2 of an array of 2",
    ),
    "random.py": (FROG_PYTHON, FROG, {"jump += 2": "jump += [2][m // 7]  # HERE"}, "index outside"),
    "lift.pas": (programs.LIFT_PASCAL, LIFT, {"(onto >= 1) and": "{ HERE }"}, "index outside"),
    "lift.go": (programs.LIFT_GO, LIFT, {"to <= n &&": "/* HERE */"}, "index 2 of an array of 2"),
    "lift.rs": (programs.LIFT_RUST, LIFT, {"to <= n &&": "/* HERE */"}, "index 2 of an array of 2"),
    "lift.js": (programs.LIFT_JAVASCRIPT, LIFT, {"to <= n &&": "/* HERE */"}, "leads nowhere"),
}
each_language = pytest.mark.parametrize(
    "name", [pytest.param(name, marks=needs(name), id=Path(name).suffix) for name in PROGRAMS]
)
JAVA_OPTIONS = {"cases": [SAMPLE], "flags": FAST_JAVAC_FLAGS, "time_limit": AMPLE_SECONDS}
not_mingw = pytest.mark.skipif(sys.platform == "win32", reason="MinGW has __int64 already")


def test_every_language_is_tested_and_installed_for_the_tests():
    assert [language_of(Path(name)) for name in PROGRAMS] == list(LANGUAGES)
    manual = Path(__file__).parents[2] / "resources/manual/checking.md"
    named = re.findall(r"`(\.[\w+]+)`", manual.read_text(encoding="utf-8"))
    assert {suffix for language in LANGUAGES for suffix in language.suffixes} <= set(named)


@each_language
def test_a_right_program_is_accepted_with_no_option(judged, name):
    source, puzzle, *_ = PROGRAMS[name]
    limit = AMPLE_SECONDS if name.endswith(".java") else None  # Java nears the usual limit.
    report = judged(name, source, time_limit=limit)
    assert (report.verdict.name, report.puzzle, report.source) == ("AC", puzzle, source)
    assert report.seconds < (limit or 2) and report.memory < 256


@each_language
def test_a_crash_is_traced_to_its_line(judged, short_suite, skip_cause_search, name):
    source, puzzle, slips, words = PROGRAMS[name]
    report = judged(name, slipped(source, slips), puzzle, time_limit=AMPLE_SECONDS)
    assert report.verdict.name in ("RE", "UB", "WA")
    assert report.line == marked_line(report.source) and words in str(report.what_happened)


@each_language
def test_a_compile_error_is_traced_to_its_line(judged, name):
    lines = PROGRAMS[name][0].split("\n")
    lines.insert(4, "? HERE ?")
    report = judged(name, "\n".join(lines), sanitize=False)
    assert (report.verdict.name, report.line) == ("CE", 5) and name in report.messages


DIALECTS = {
    "void main": {"int main()": "void main()"},
    "stdafx.h": {"#include <cstdio>": '#include "stdafx.h"'},
    "scanf_s": {"scanf(": "scanf_s("},
    "__int64, %I64": {"int presses": "__int64 presses", '"%d\\n"': '"%I64d\\n"'},
    'system("pause")': {"presses());\n    }": 'presses());\n    }\n    system("pause");'},
    "C++98": {
        "far[201]": "next[201]",
        "int>>": "int> >",
        "for (int to : {at + k[at], at - k[at]})": "for (int to = at - k[at], i = 0; i < 2; "
        "i++, to += 2 * k[at])",
        "{a, 0}": "make_pair(a, next[0])",
        "{to, made + 1}": "make_pair(to, made + 1)",
    },
    "<cstring>": {"<cstring>": "<iostream>"},
}


@needs("a.cpp")
@pytest.mark.parametrize("named", DIALECTS)
def test_what_hdu_accepts_is_checked_with_a_note(judged, named):
    source = slipped(LIFT_CPP if named == "C++98" else LIFT_NO_STL, DIALECTS[named])
    includes_stl = "<queue>" in source or "<iostream>" in source  # Each compile then takes long.
    report = judged("a.cpp", source, LIFT, cases=[SAMPLE], sanitize=not includes_stl)
    assert report.verdict.name == "AC" and any(named in str(note) for note in report.notes)


@needs("a.cpp")
def test_a_source_from_notepad_with_a_large_local_array_is_accepted(judged):
    big = "int presses() { static bool had; if (!had) { volatile char room[9 << 20]; room[0] = 0; }"
    source = slipped(LIFT_NO_STL, {"int presses() {": big}) + '// system("pause") 楼\n'
    report = judged("a.cpp", source.replace("\n", "\r\n").encode("utf-16"), LIFT, cases=[SAMPLE])
    assert (report.verdict.name, report.source) == ("AC", source)
    assert not any("pause" in str(note) for note in report.notes)


@needs("a.cpp")
def test_the_stand_in_for_every_header_compiles(judged):
    every_header = stand_ins("")["stand-ins/bits/stdc++.h"].decode()
    assert judged("a.cpp", every_header + LIFT_CPP, LIFT, sanitize=False).verdict.name == "AC"


@needs("a.c")
def test_flags_go_to_the_compiler_and_a_header_beside_the_source_is_found(
    judged, short_suite, tmp_path
):
    (tmp_path / "mine.h").write_text("#define SAFE (LAST + 1)", encoding="utf-8")
    source = '#include "mine.h"' + slipped(FROG_C, {"49": "SAFE"})
    assert judged("a.c", source, flags="-D 'LAST=40 + 8'").verdict.name == "AC"
    assert judged("a.c", source, flags="-DLAST=47").verdict.name == "WA"


@needs("a.c")
def test_an_executable_is_run_as_it_is(tmp_path):
    command = [tools.find_tool(["gcc", "clang"]), "-xc", "-", "-o", tmp_path / "frog.exe"]
    subprocess.run(command, input=FROG_C, encoding="utf-8", check=True)
    assert check(CheckRequest(tmp_path / "frog.exe")).verdict.name == "AC"


@needs("a.c")
@pytest.mark.skipif(sys.platform != "linux", reason="it links to a shared object")
def test_an_executable_that_lacks_a_library_is_told_which(tmp_path):
    gcc, library = [tools.find_tool(["gcc", "clang"]), "-xc", "-"], tmp_path / "libgone.so"
    subprocess.run([*gcc, "-shared", "-o", library], input=b"int gone;", check=True)
    linked = "-xnone", "-Wl,--no-as-needed", library
    subprocess.run([*gcc, *linked, "-o", tmp_path / "frog"], input=FROG_C.encode(), check=True)
    library.unlink()
    report = check(CheckRequest(tmp_path / "frog"))
    assert report.verdict.name == "RE" and "libgone.so" in str(report.what_happened)


def test_python_finds_the_module_beside_it_and_leaves_nothing_there(judged, short_suite, tmp_path):
    (tmp_path / "beside.py").write_text(LIFT_PYTHON, encoding="utf-8")
    assert judged("queue.py", "from queue import Queue; import beside").verdict.name == "AC"
    assert {file.name for file in tmp_path.iterdir()} == {"queue.py", "beside.py"}


def test_any_file_can_be_run_with_a_named_interpreter(judged, short_suite):
    assert judged("a.txt", LIFT_PYTHON, tool=sys.executable).verdict.name == "AC"


@pytest.mark.slow
@pytest.mark.parametrize(("source", "verdict"), [("print 1", "CE"), ("print(raw_input())", "RE")])
def test_python_2_is_called_that(judged, source, verdict):
    report = judged("a.py", source, LIFT, one_case=True)
    assert (report.verdict.name, report.line) == (
        verdict,
        1,
    ) and report.cause.id == CauseId.PYTHON_2


def test_what_cannot_be_built_is_named(judged, monkeypatch):
    with pytest.raises(UserError, match=r"neither an executable nor .* Pascal, Go"):
        judged("a.txt", "begin end.")
    with pytest.raises(UserError, match="no-such-python is not installed"):
        judged("a.py", "", tool="no-such-python")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(UserError, match=r"Java needs javac.* apt install default-jdk-headless"):
        judged("a.java", programs.LIFT_JAVA)


@needs("a.cpp")
def test_a_cap_on_the_compiler_is_no_compilation_error(judged, monkeypatch):
    monkeypatch.setattr(
        "liftgui.judge.compilers.configuration.BUILD_LIMITS", BUILD_LIMITS._replace(memory=1)
    )
    with pytest.raises(UserError, match="The compiler ran out"):
        judged("a.cpp", LIFT_NO_STL)


def test_a_frozen_build_does_not_take_itself_for_python(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert sys.executable not in tools.pythons()


def test_compilers_are_looked_for_where_their_installers_leave_them(tmp_path):
    folders = ["msys64/ucrt64/bin", "RedPanda-Cpp/MinGW64/bin", "Dev-Cpp/MinGW64/bin"]
    for folder in (*folders, "Games/bin"):
        (tmp_path / folder).mkdir(parents=True)
    assert tools.usual_folders([str(tmp_path)]) == [str(tmp_path / each) for each in folders]


@needs("a.cpp")
@not_mingw
def test_a_name_of_hdus_that_the_source_defines_for_itself_is_left_alone(judged):
    source = slipped(LIFT_NO_STL, {"int n,": "typedef long long int __int64;\nint n,"})
    report = judged("a.cpp", source, LIFT, sanitize=False)
    assert report.verdict.name == "AC" and "__int64" not in notes_of(report)


@needs("a.cpp")
@pytest.mark.parametrize(
    "first_line", [pytest.param("typedef long long int __int64;", marks=not_mingw), "__int64 big;"]
)
def test_a_compile_error_is_the_programs_own_and_not_a_dialects(judged, first_line):
    source = first_line + slipped(LIFT_NO_STL, {"open.pop();": "open.pop() // HERE"})
    assert judged("a.cpp", source).line - marked_line(source) in (0, 1)


@needs("a.java")
def test_java_with_a_nested_public_class_and_much_memory_is_accepted(judged):
    slips = {
        "package contest.hdu;": "",
        "class Helper {}": "class Helper { char open = '{'; public class Node {} }",
        "Solver": "Main",
    }
    source = slipped(programs.LIFT_JAVA, slips)
    report = judged("a.java", source, LIFT, memory_limit=8192, **JAVA_OPTIONS)
    assert report.verdict.name == "AC" and "main class" not in notes_of(report)


@needs("a.java")
def test_a_java_class_of_another_name_gets_a_note_in_any_locale(judged, monkeypatch):
    monkeypatch.setenv("LC_ALL", "C")
    monkeypatch.setenv("JAVA_TOOL_OPTIONS", "-Xmx1k")
    source = slipped(programs.LIFT_JAVA, {"Solver": "电梯"})
    report = judged("a.java", source, LIFT, **JAVA_OPTIONS)
    assert report.verdict.name == "AC" and "contest.hdu.电梯" in notes_of(report)


@needs("a.js")
def test_the_users_environment_does_not_reach_the_program(judged, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    assert judged("a.js", programs.LIFT_JAVASCRIPT, LIFT, cases=[SAMPLE]).verdict.name == "AC"


@needs("a.go")
def test_go_needs_no_home(judged, monkeypatch, tmp_path):
    (tmp_path / "no folder").touch()
    for name in ("HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / "no folder"))
    assert judged("a.go", programs.LIFT_GO, LIFT, cases=[SAMPLE]).verdict.name == "AC"


@needs("a.cpp")
@pytest.mark.parametrize("tool", ["gcc", "clang"])
def test_a_c_compiler_that_is_named_for_cpp_gives_way_to_its_counterpart(judged, short_suite, tool):
    if not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    assert judged("a.cpp", LIFT_NO_STL, LIFT, tool=tool).verdict.name == "AC"


@needs("a.c")
def test_a_compiler_that_can_build_nothing_gives_no_verdict(judged):
    with pytest.raises(UserError, match=r"cannot build even an empty program.*unheard-of"):
        judged("a.c", FROG_C, flags="-funheard-of")


@needs("a.cpp")
@sanitized
def test_a_precompiled_header_is_used_by_both_builds_and_goes_with_its_cache(tmp_path):
    cache = HeaderCache()
    source = "#include <bits/stdc++.h>" + slipped(FROG_C, {"at > n": "at >= n"})
    flags = "-H -std=gnu++98"  # The header is several times smaller in C++98.
    request = CheckRequest(
        tmp_path / "a.cpp", source=source, flags=flags, header_folder=cache.folder
    )
    (cache.folder / "of other flags").mkdir()
    cache.prepare(request, ignore_progress)
    assert len(list(cache.folder.iterdir())) == len(list(cache.folder.rglob("*.gch"))) == 2
    report = check(request)
    assert (
        report.messages.startswith(f"! {cache.folder}")
        and report.cause.id == CauseId.LAST_ROCK_EXCLUDED
    )
    cache.close()
    assert not cache.folder.exists()


def test_a_flag_that_the_interpreter_rejects_gives_no_verdict(judged):
    with pytest.raises(UserError, match="cannot build even an empty program"):
        judged("a.py", LIFT_PYTHON, flags="-std=c++11")


@needs("a.cpp")
@pytest.mark.skipif(sys.platform != "linux", reason="elsewhere the binary decides its stack")
def test_a_stack_that_the_system_has_cut_short_gives_no_verdict(tmp_path):
    big = {"int presses() {": "int presses() { volatile char all[16 << 20]; all[0] = 0;"}
    (tmp_path / "a.cpp").write_text(slipped(LIFT_NO_STL, big))
    command = ["sh", "-c", 'ulimit -s 8192; exec "$@"', "sh", *LIFTGUI, "check", tmp_path / "a.cpp"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 2 and "allows only 8 MiB" in done.stderr


@needs("a.c")
@pytest.mark.skipif(sys.platform == "win32", reason="the old compiler is a shell script")
def test_an_old_compiler_reports_the_sources_error_and_not_a_newer_standard(judged, tmp_path):
    old = tmp_path / "old-gcc"
    old.write_text('#!/bin/sh\ncase "$*" in *gnu2x*) echo no >&2; exit 1;; esac\nexec gcc "$@"\n')
    old.chmod(0o755)
    assert judged("a.c", "int main() {\n  return oops;\n}\n", tool=str(old)).line == 2


@needs("a.c")
@pytest.mark.skipif(sys.platform == "win32", reason="the compiler is a shell script")
def test_a_compiler_that_once_failed_to_start_is_asked_again_what_it_can_do(
    judged, short_suite, tmp_path
):
    compiler, broken = tmp_path / "my-gcc", tmp_path / "broken"
    compiler.write_text(f'#!/bin/sh\ntest -e "{broken}" && exit 1\nexec gcc "$@"\n')
    compiler.chmod(0o755)
    broken.touch()
    with pytest.raises(UserError, match="cannot build even an empty program"):
        judged("a.c", FROG_C, tool=str(compiler))
    broken.unlink()
    assert notes_of(judged("a.c", FROG_C, tool=str(compiler))) == notes_of(judged("a.c", FROG_C))


@needs("a.c")
@pytest.mark.parametrize("tool", ["", "clang"], ids=["default", "clang"])
def test_pre_standard_c_is_accepted(judged, tool):
    if tool and not shutil.which(tool):
        pytest.skip(f"{tool} is not installed")
    old_c = """
    no_value(x) { if (x) return; return 0; }
    void needless_value(int *pointer) { return 0; }
    main() { long wide; int *pointer = 5; needless_value(&wide); no_value(abs(n));"""
    source = slipped(FROG_C, {"int main(void) {": old_c})
    assert judged("a.c", source, FROG, tool=tool, sanitize=False).verdict.name == "AC"


@needs("a.java")
def test_java_main_without_parameter_is_accepted(judged):
    if get_java_version() < 25:
        pytest.skip("needs Java 25")
    report = judged("a.java", programs.FROG_JAVA_25, FROG, time_limit=AMPLE_SECONDS)
    assert report.verdict.name == "AC"


@needs("a.java")
def test_java_preview_flag_reaches_jvm(judged):
    source = """class Main { public static void main(String[] arguments) {
        System.out.println(java.lang.management.ManagementFactory.getRuntimeMXBean()
            .getInputArguments().contains("--enable-preview") ? 3 : 0);
    } }"""
    flags = f"{FAST_JAVAC_FLAGS} --enable-preview --release {get_java_version()}"
    options = {"cases": [SAMPLE], "one_case": True, "time_limit": AMPLE_SECONDS}
    assert judged("a.java", source, LIFT, flags=flags, **options).verdict.name == "AC"

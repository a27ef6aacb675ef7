"""Which sources may be mutated. Nothing is run here."""

import pytest

from liftgui.core.programming_language import LanguageId
from liftgui.repair.languages import REPAIR_LANGUAGES
from liftgui.repair.mutation import edited
from liftgui.repair.operators.expressions import expression_slips
from liftgui.repair.safety.allowlist import SafetyCheck
from liftgui.syntax.dialects import DIALECTS
from liftgui.syntax.lexer import LexedSource
from liftgui.syntax.source_index import SourceIndex
from tests.judge import programs

CPP_TEMPLATE = r"""
#pragma GCC optimize("O3")
#include <bits/stdc++.h>
#define rep(i, a, b) for (int i = (a), i##_end = (b); i <= i##_end; ++i)
#define pb push_back
#define debug(...) fprintf(stderr, "unlink " __VA_ARGS__)
#define unused(name) freopen(name ".out", "w", stdout)
#ifndef ONLINE_JUDGE
#include "/home/me/debug.h"
#endif
using namespace std;
typedef long long ll;
using pii = pair<int, int>;
enum { UP, DOWN = 2 };
const double eps = 1.e-9;
struct Node { int floor, step; Node(int f) : floor(f) {} } nodes[9], *last;
template <typename T> inline void update(T &x, const T &y) { x = min(x, y); }
int *allocate(int link) { return new int[link]; }
ifstream fin("lift.in");
ofstream fout;
int main() {
    fout.open("lift.out");
    vector<vector<pii>> graph(9), open, other{};
    function<int(int)> visit = [&](int vertex) { return vertex; };
    rep(j, 1, 3) for (auto &[to, cost] : graph[j]) debug("%d", to + cost + visit(DOWN));
    ::last = nodes;
    list<int> kill; kill.remove(1);
}
"""
JAVA_TEMPLATE = """
import java.io.*;
import java.nio.file.Files;
public class Main {
    static class Pair<X> implements Comparable<Pair<X>> {
        int[] first, second;
        @Override public int compareTo(Pair<X> other) { return 0; }
    }
    public static void main(String... args) throws IOException {
        OutputStream stream = System.out;
        PrintWriter out = new PrintWriter(stream), file = new PrintWriter(new File("lift.out"));
        outer: for (Pair<String> pair : new ArrayList<Pair<String>>()) break outer;
        new PriorityQueue<Integer>((left, right) -> left - right).remove();
    }
}
"""


def make_check(language, source, flags=""):
    language_id = LanguageId(language)
    rules = REPAIR_LANGUAGES[language_id].safety_rules
    return SafetyCheck(LexedSource(source, DIALECTS[language_id]), rules, flags)


@pytest.mark.parametrize(
    ("language", "source", "name"),
    [
        ("C", 'system("cls");', "system"),
        ("C", '#define CLEAN remove("a.txt")\nCLEAN;', "remove"),
        ("C", "#define ERASE remove\nERASE(0);", "remove"),
        ("C", '#ifdef __linux__\nunlink("a");\n#endif', "unlink"),
        ("C", '#define LOCAL\n#ifdef LOCAL\nunlink("a");\n#endif', "unlink"),
        ("C", '#ifndef ONLINE_JUDGE\n#else\nunlink("a");\n#endif', "unlink"),
        ("C", "int rmdir(const char *);", "rmdir"),
        ("C", "int f(char *p) { return 2 * creat(p, 0); }", "creat"),
        ("C", "int f(char *p) { if (1 < *p) return 1; else chdir(p); }", "chdir"),
        ("C", 'fopen("../out.txt", "w");', "fopen"),
        ("C", 'freopen("D:\\\\out.txt", "w", stdout);', "freopen"),
        ("C", 'fopen("debug" NUMBER, "w");', "fopen"),
        ("C", '#include "mine.h"', "include"),
        ("C++", "std::basic_ofstream<char> log(path);", "basic_ofstream"),
        ("C++", 'string path; ofstream one("a"), two(path);', "ofstream"),
        ("C++", "struct Log { ofstream file; Log(string path) : file(path) {} };", "ofstream"),
        ("C++", "typedef ofstream Log;", "ofstream"),
        ("C++", 'queue<int> open; string path; ofstream f("a"); f.open(path);', "open"),
        ("C++", "void remove(int x) {} void f(char *p) { std::remove(p); }", "remove"),
        ("C++", "void rename(int x) {} void f(char *p) { ::rename(p, p); }", "rename"),
        ("C++", "void remove(int x) {} void f(char *p) { ::remove(p); }", "remove"),
        ("C++", "struct Heap { void remove() {} }; void f(char *p) { remove(p); }", "remove"),
        ("C++", 'string path = "/home/me/a";', "/home/me/a"),
        ("Java", "void f(Writer o) {} void g(String o) { new PrintWriter(o); }", "PrintWriter"),
        ("JavaScript", "const fs = require('fs'); fs['rm' + 'Sync']('a')", "fs"),
        ("C++", "using namespace std::filesystem;", "filesystem"),
        ("Python", "import subprocess", "subprocess"),
        ("Python", "lazy from pathlib import Path", "pathlib"),
        ("Python", "import graph\ngraph = 1", "graph"),
        ("Python", "from os import remove as tidy", "remove"),
        ("Python", "import os as system_calls", "system_calls"),
        ("Python", "import os\ndef remove(path): os.remove(path)", "remove"),
        ("Python", "import numpy as np\nnp.zeros(1).tofile('a')", "tofile"),
        ("Python", "import fileinput\nfileinput.input('a', inplace=True)", "fileinput"),
        ("Python", "open('/home/me/out.txt', 'w')", "open"),
        ("Python", "n = 1\nopen(f'out{n}', 'w')", "open"),
        ("Python", "print(f'{eval(input())}')", "eval"),
        ("Java", "Runtime.getRuntime().exec(command);", "Runtime"),
        ("Java", 'String path = "a"; new PrintWriter(path);', "PrintWriter"),
        ("Java", 'new PrintStream(new String("a"));', "PrintStream"),
        ("Java", 'new FileWriter("debug" + 1);', "FileWriter"),
        ("Java", "class Log extends PrintWriter {}", "PrintWriter"),
        ("Java", "import static java.nio.file.Files.*;", "nio"),
        ("Pascal", "var f: text; begin Erase(f) end.", "Erase"),
        ("Pascal", "var s: string; begin assign(output, s) end.", "assign"),
        ("Pascal", "{$I mine.inc} begin end.", "I"),
        ("JavaScript", "require('fs').rmSync('a')", "rmSync"),
        ("JavaScript", "const {unlinkSync} = require('fs')", "unlinkSync"),
        ("JavaScript", "let fs = require('fs'), a; fs.writeFileSync(a, '')", "writeFileSync"),
        ("JavaScript", "function link() {} require('fs'); fs.link('a')", "link"),
        ("JavaScript", "require('child_process')", "require"),
        ("JavaScript", "await import('./mine.mjs')", "import"),
    ],
)
def test_safety_check_names_first_unsafe_name(language, source, name):
    assert make_check(language, f"\n{source}").find_unsafe_name().name == name


@pytest.mark.parametrize(
    ("language", "source"),
    [
        ("C", 'system("pause"); // system("cls");'),
        ("C", 'freopen("lift.in", "r", stdin); freopen("./lift.out", "w", stdout);'),
        ("C", 'freopen("D:\\\\in.txt", "r", stdin);'),
        ("C", programs.FROG_C),
        ("C++", programs.LIFT_CPP),
        ("C++", CPP_TEMPLATE),
        ("Python", "import sys, os\nfrom collections import deque\n[].remove(open(0).read())"),
        ("Python", "import sys\nsys.stdout = open('lift.out', 'w')\nopen = []"),
        ("Java", programs.LIFT_JAVA),
        ("Java", programs.FROG_JAVA_25),
        ("Java", JAVA_TEMPLATE),
        ("Pascal", programs.LIFT_PASCAL),
        ("Pascal", "{$mode objfpc}{$I-} const big = $7f; BEGIN Assign(Output, 'lift.out') END."),
        ("JavaScript", programs.LIFT_JAVASCRIPT),
        ("JavaScript", "import {readFileSync} from 'node:fs'; readFileSync(0)"),
        ("JavaScript", "for (line of []) console.log(line.trim())"),
    ],
    ids=lambda value: value.strip()[:30],
)
def test_safety_check_accepts_contest_code(language, source):
    assert make_check(language, source).find_unsafe_name() is None


def test_safety_check_reads_macros_in_flags():
    source = '#ifdef LOCAL\nunlink("a");\n#endif'
    assert make_check("C", source).find_unsafe_name() is None
    assert make_check("C", source, "-DLOCAL").find_unsafe_name() == ("unlink", 2)


def test_safety_check_rejects_mutations_of_file_arguments():
    source = """class Main { void run(String path) {
        OutputStream stream = System.out;
        int count = path + 1;
        PrintWriter out = new PrintWriter(stream);
    } }"""
    check, dialect = make_check("Java", source), DIALECTS[LanguageId.JAVA]
    mutants = {True: [], False: []}
    for mutation in expression_slips(SourceIndex(source, LexedSource(source, dialect), dialect)):
        mutants[check.is_safe_edit(mutation.edits)].append(edited(source, mutation.edits))
    assert any("PrintWriter(path)" in mutant for mutant in mutants[False])
    assert mutants[True] and all("PrintWriter(stream)" in mutant for mutant in mutants[True])

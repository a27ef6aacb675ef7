"""The changes that are listed. Nothing is run here."""

import pytest

from liftgui.core.programming_language import LanguageId
from liftgui.repair.mutation import changed_lines, edited
from liftgui.repair.operators.expressions import expression_slips
from liftgui.repair.operators.omissions import omission_slips
from liftgui.repair.operators.sizes import size_slips
from liftgui.repair.operators.statements import statement_slips
from liftgui.syntax.dialects import DIALECTS
from liftgui.syntax.lexer import LexedSource
from liftgui.syntax.source_index import SourceIndex

SOURCES = {
    "C++": """
#define MOST 201
int n, k[MOST], seen[MOST], far[MOST];
queue<int> todo;
int fewest(int a, int b) {
    memset(seen, 0, sizeof(seen));
    todo.push(a);
    while (!todo.empty()) {
        int at = todo.front();
        todo.pop();
        if (at == b) return far[at];
        int up = at + k[at], down = at - k[at];
        if (up <= n && !seen[up]) {
            seen[up] = 1;
            todo.push(up);
        }
        if (down >= 1 && !seen[down]) { seen[down] = 1; far[down] = far[at] + 1; }
    }
    return -1;
}
""",
    "Python": """
def reach(n, m):
    seen, todo = set(), [(1, 1)]
    for at, jump in todo:
        if at == m:
            return True
        if (at, jump) not in seen:
            seen.add((at, jump))
            todo.append((at + jump, jump + 2))
    return False
""",
    "Java": """
class Main {
    static boolean[] seen = new boolean[201];
    static void visit(List<Integer> floors, int at) {
        if (seen[at]) return;
        seen[at] = true;
        mask |= 1L << at;
    }
}
""",
    "Pascal": """
var n, i, head: longint; far: array[1..201] of longint;
BEGIN
  fillchar(far, sizeof(far), 0);
  for i := 1 to n do
  begin
    if far[i] > 0 then inc(head);
    if far[i] < n then far[i] := head;
    inc(head)
  end
END.
""",
}


def changed_sources(language, source):
    dialect = DIALECTS[LanguageId(language)]
    outline = SourceIndex(source, LexedSource(source, dialect), dialect)
    changes = list(size_slips(outline, 100, [201]))
    for slips in (expression_slips, statement_slips, omission_slips):
        changes += slips(outline)
    return [edited(source, change.edits) for change in changes]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "right", "wrong"),
    [
        ("C++", "up <= n", "up < n"),
        ("C++", "at == b", "at = b"),
        ("C++", "far[at] + 1", "far[at]"),
        ("C++", "at - k[at]", "at - k[up]"),
        ("C++", "at - k[at]", "k[at] - at"),
        ("C++", "up <= n && !seen[up]", "!seen[up] && up <= n"),
        (
            "C++",
            "!seen[down]) { seen[down] = 1; far[down]",
            "!seen[down]) { seen[up] = 1; far[down]",
        ),
        ("C++", "down >= 1 && !seen[down]", "up >= 1 && !seen[up]"),
        ("C++", "down >= 1", "down <= n"),
        ("C++", "if (down", "else if (down"),
        ("C++", "== b) return", "== b); return"),
        ("C++", "    return -1;\n", ""),
        ("C++", "            seen[up] = 1;\n", ""),
        ("C++", "        todo.pop();\n", ""),
        ("C++", "    memset(seen, 0, sizeof(seen));\n", ""),
        ("C++", "    }\n    return -1;\n", "        return -1;\n    }\n"),
        (
            "C++",
            "{ seen[down] = 1; far[down] = far[at] + 1; }",
            "seen[down] = 1; far[down] = far[at] + 1;",
        ),
        ("Java", "1L << at", "1 << at"),
        ("C++", "MOST 201", "MOST 100"),
        ("Python", "    return False", "        return False"),
        ("Python", "            todo.append", "        todo.append"),
        ("Python", "if (at, jump)", "elif (at, jump)"),
        ("Python", "            seen.add((at, jump))\n", ""),
        ("Python", "not in", "in"),
        ("Java", "        seen[at] = true;\n", ""),
        ("Java", "[201]", "[200]"),
        ("Pascal", "to n do", "to n do;"),
        ("Pascal", "inc(head);\n    if", "inc(head)\n    else if"),
        ("Pascal", "  fillchar(far, sizeof(far), 0);\n", ""),
        ("Pascal", ":= 1 to", ":= 0 to"),
    ],
)
def test_each_kind_of_slip_has_its_cure_in_the_sources_own_layout(language, right, wrong):
    source = SOURCES[language]
    assert source.count(right) == 1
    assert source in changed_sources(language, source.replace(right, wrong))


@pytest.mark.parametrize(("right", "wrong"), [("  at.made = 0;\n", ""), ("!todo.empty() && ", "")])
def test_a_field_that_is_not_set_and_a_queue_that_is_not_tested_have_cures(right, wrong):
    source = (
        "int main() {\n  node at;\n  at.floor = 1;\n  at.made = 0;\n  todo.push(at);\n"
        "  while (!todo.empty() && at.made < 9) todo.pop();\n}\n"
    )
    assert source in changed_sources("C++", source.replace(right, wrong))


def test_strings_comments_and_conditional_code_are_left_alone():
    kept = '"%d < 5"', "// n + 1", "#if MOST > 10\n    n = n + 2;\n#endif\n"
    source = f"int main() {{\n    int n = 3;\n{kept[2]}    printf({kept[0]}, n); {kept[1]}\n}}\n"
    changed = changed_sources("C", source)
    assert len(changed) > 10
    for text in changed:
        assert kept[1] in text and kept[2] in text and (kept[0] in text or "printf" not in text)


@pytest.mark.parametrize(
    ("changed", "lines"),
    [
        ("a\nB\nc", [(2, "b", "B")]),
        ("a\nc", [(2, "b", "")]),
        ("a\nb\nnew\nc", [(2, "b", "b\nnew")]),
        ("new\na\nb\nc", [(1, "a", "new\na")]),
        ("b\nc\na", [(1, "a", ""), (3, "c", "c\na")]),
    ],
)
def test_a_change_is_shown_as_whole_lines(changed, lines):
    assert changed_lines("a\nb\nc", changed) == lines

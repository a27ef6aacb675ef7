"""The rewriting of a Java mutant, run on a real JVM."""

import subprocess

from liftgui.core.resources import read_support_file
from liftgui.judge.compilers.program import Program
from liftgui.judge.compilers.tools import find_tool
from liftgui.repair.runners.java_source import rewrite_mutant
from tests.judge.toolchains import needs

ENDLESS_LOOPS = [
    "while (true) { count++; }",
    "for (; count != -1; count |= 1);",
    'do count += ")".length(); while (true);',
    "if (count == 0) for (;;) count++; else count--;",
]


@needs("a.java")
def test_host_survives_endless_loops(tmp_path):
    """One host process answers every attempt, so it has stopped each loop without restarting."""
    original = Program(["java", "Main"], [], is_native=False, copy_name="Main.java")
    template = "class Main {{ public static void main(String[] a) {{ long count = 0; {} }} }}"
    bodies = [*ENDLESS_LOOPS, "System.out.println(7); System.exit(0);"]
    mutants = [
        rewrite_mutant(template.format(body), f"change{index}", original)
        for index, body in enumerate(bodies)
    ]
    files = {mutant.path: mutant.source for mutant in mutants}
    files |= {name: read_support_file(name).decode() for name in ("LiftguiHost.java", "Hooks.java")}
    for name, source in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(source)
    subprocess.run([find_tool(["javac"]), "-d", ".", *files], cwd=tmp_path, check=True)

    tests = ["", "7", 0.01, "", "7", 60]
    attempts = [*(mutant.main_class, 0, 1) for mutant in mutants[:-1]]
    attempts += mutants[-1].main_class, 1, 2
    request = "".join(f"{field}\0" for field in ["attempts", "", "", 2, *tests, *attempts])
    command = [find_tool(["java"]), "-cp", ".", "LiftguiHost"]
    output = subprocess.check_output(command, input=request, cwd=tmp_path, text=True)
    assert [line.split()[0] for line in output.splitlines()] == ["0", "0", "0", "0", "1"]

import re
import shlex

import pytest

from liftgui.gui.help import MANUAL, page_names
from liftgui.testdata.cause import CauseId
from tests.processes import liftgui


def test_the_index_lists_every_page_and_every_link_leads_somewhere():
    assert {*page_names(), "README"} == {page.stem for page in MANUAL.glob("*.md")}
    for page in MANUAL.rglob("*.md"):
        for target in re.findall(r"\]\(([^)?#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists()


def test_the_examples_of_solve_print_what_the_manual_says():
    page = (MANUAL / "commands.md").read_text(encoding="utf-8")
    examples = re.findall(r'\$ echo "(.+)" \| liftgui (.+)\n +(.+)', page)
    assert examples
    for text, arguments, printed in examples:
        assert liftgui(*shlex.split(arguments), text=text).stdout.strip() == printed


@pytest.mark.parametrize("page", ["commands.md", "zh_CN/commands.md"])
def test_manual_lists_every_cause_id(page):
    table = (MANUAL / page).read_text(encoding="utf-8").split("| `cause_id` |")[1].split("##")[0]
    assert set(re.findall(r"`(\w+)`", table)) == set(CauseId)

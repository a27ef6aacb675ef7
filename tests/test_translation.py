import ast
import re
import shutil
from xml.etree import ElementTree

from PySide6.QtCore import QTranslator

from tests.catalogue import CATALOGUE, ROOT, update


def entries(catalogue):
    messages = ElementTree.parse(catalogue).iter("message")
    return {each.findtext("source"): each.find("translation") for each in messages}


def test_every_message_is_translated_with_the_same_values(tmp_path):
    update(shutil.copy(CATALOGUE, tmp_path))
    current = entries(tmp_path / CATALOGUE.name)
    assert current.keys() == entries(CATALOGUE).keys()
    for source, translation in current.items():
        assert translation.text and translation.get("type") is None, source
        assert set(re.findall(r"{\w+}", translation.text)) == set(re.findall(r"{\w+}", source))


def test_the_compiled_catalogue_is_not_stale(qapp):
    translator = QTranslator()
    assert translator.load(str(CATALOGUE.with_suffix(".qm")))
    for source, translation in entries(CATALOGUE).items():
        assert translator.translate("", source) == translation.text


def test_every_template_is_a_literal_that_the_catalogue_has():
    known = entries(CATALOGUE)
    for file in (ROOT / "liftgui").rglob("*.py"):
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") == "Message":
                assert ast.literal_eval(node.args[0]) in known, file

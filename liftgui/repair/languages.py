"""What repair needs to know of each language that it supports."""

from typing import NamedTuple

from liftgui.core.programming_language import LanguageId
from liftgui.repair.runners.base import MutantRunner
from liftgui.repair.runners.in_process import JavaMutantRunner, PythonMutantRunner
from liftgui.repair.runners.schemata_languages import (
    CSchemataRunner,
    JavaScriptSchemataRunner,
    PascalSchemataRunner,
)
from liftgui.repair.safety import rules
from liftgui.repair.safety.rules import SafetyRules


class RepairLanguage(NamedTuple):
    """How one language's mutants are checked for safety, and how they are run."""

    safety_rules: SafetyRules
    runner_class: type[MutantRunner]


REPAIR_LANGUAGES = {
    LanguageId.C: RepairLanguage(rules.C_RULES, CSchemataRunner),
    LanguageId.CPP: RepairLanguage(rules.C_RULES, CSchemataRunner),
    LanguageId.JAVA: RepairLanguage(rules.JAVA_RULES, JavaMutantRunner),
    LanguageId.JAVASCRIPT: RepairLanguage(rules.JAVASCRIPT_RULES, JavaScriptSchemataRunner),
    LanguageId.PYTHON: RepairLanguage(rules.PYTHON_RULES, PythonMutantRunner),
    LanguageId.PASCAL: RepairLanguage(rules.PASCAL_RULES, PascalSchemataRunner),
}

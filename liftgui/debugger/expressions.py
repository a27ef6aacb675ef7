"""Works out the indexes and the tests in a statement, from the values before it runs."""

import ast
import math
import operator
import re
from collections.abc import Callable, Hashable
from contextlib import suppress
from typing import Any

from liftgui.debugger.languages import DebugLanguage

OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Not: operator.not_,
    ast.USub: operator.neg,
    ast.Invert: operator.invert,
    ast.BitAnd: operator.and_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
# Outside Python, a quotient is rounded toward zero.
TRUNCATING: dict[type, Callable[..., Any]] = {
    ast.FloorDiv: lambda left, right: int(left / right),
    ast.Mod: lambda left, right: int(math.fmod(left, right)),
}
AS_PYTHON = (
    (r"([+-])\1 ?(\(-?\d+\))", r"(\2 \1 1)"),
    (r"\+\+|--", ""),
    (r"/+|\bdiv\b", "//"),
    (r"\bmod\b", "%"),
    ("&&", " and "),
    (r"\|\|", " or "),
    ("!(?!=)", " not "),
    ("<>", "!="),
    (r"\btrue\b", "True"),
    (r"\bfalse\b", "False"),
)
CLOSED_GROUP = re.compile(r"[(\[{][^()\[\]{}]*[)\]}]")
EXPRESSION_START = re.compile(r"(?i).*(?:[;,]|:=|\b(?:if|elif|while|until|return|else)\b)")
C_ASSIGNMENT = re.compile(r".*(?<![=!<>])=(?!=)")
CONNECTIVE = re.compile(r"(?i).*(?:&&|\|\||\band\b|\bor\b)")
REACHED = "reached"


def evaluate(expression: str, language: DebugLanguage) -> Hashable:
    """Return the value of an expression of numbers, or None if it takes more than arithmetic."""
    if language.has_single_equals:
        expression = re.sub("(?<![<>])=", "==", expression.lower())
    for pattern, python in AS_PYTHON:
        expression = re.sub(pattern, python, expression)
    with suppress(SyntaxError, ValueError, TypeError, KeyError, ArithmeticError):
        return _value(ast.parse(expression.strip(), mode="eval").body, language)
    return None


def preconditions(before: str, after: str, language: DebugLanguage) -> list[str]:
    """Return the tests on which the code between two texts depends. Each gives REACHED if met."""
    masked, found = _masked(before), []
    if language.has_inline_if:
        for text, pattern, connective in (
            (before, r"(?:el)?if\b(.*?):", "and"),
            (before, r".* if (.*?) else [^,]*$", "or"),
            (after, r"[^,]*? if (.*?) else ", "and"),
        ):
            if test := re.match(pattern, _masked(text)):
                found.append(f"({text[test.start(1) : test.end(1)]}) {connective}")
    openings = (
        [EXPRESSION_START] if language.has_single_equals else [EXPRESSION_START, C_ASSIGNMENT]
    )
    for level in re.finditer(r"[^(\[{]+", masked):
        start, end = level.span()
        for opening in openings:
            if earlier := opening.match(masked, start, end):
                start = earlier.end()
        if (question := masked.find("?", start, end)) >= 0:
            colon = masked.find(":", question, end)
            found.append(f"({before[start:question]}) {'and' if colon < 0 else 'or'}")
            start = max(question, colon) + 1
        if left_side := CONNECTIVE.match(masked, start, end):
            found.append(before[start : left_side.end()])
    return [f"{test} {REACHED!r}" for test in found]


def _masked(text: str) -> str:
    """Blank out each closed pair of brackets, with all that it holds."""
    while group := CLOSED_GROUP.search(text):
        text = text[: group.start()] + "_" * len(group[0]) + text[group.end() :]
    return text


def _value(node: ast.expr, language: DebugLanguage) -> Hashable:
    operators = OPERATORS if language.has_floor_division else OPERATORS | TRUNCATING
    result: Hashable
    match node:
        case ast.BinOp(left, sign, right):
            result = operators[type(sign)](_value(left, language), _value(right, language))
        case ast.UnaryOp(sign, operand):
            result = operators[type(sign)](_value(operand, language))
        case ast.BoolOp(sign, operands):
            for operand in operands:
                if bool(result := _value(operand, language)) == isinstance(sign, ast.Or):
                    break
        case ast.Compare(left, signs, others):
            result, last = True, _value(left, language)
            for comparison, other in zip(signs, others, strict=True):
                value = _value(other, language)
                holds = operators[type(comparison)](last, value)
                # Python chains its comparisons, where C compares the outcome of the one before.
                result, last = (
                    (result and holds, value)
                    if language.has_chained_comparisons
                    else (holds, holds)
                )
        case ast.Tuple(items):
            result = tuple(_value(item, language) for item in items)
        case _:
            result = ast.literal_eval(node)
            hash(result)  # A list is no index.
    return result

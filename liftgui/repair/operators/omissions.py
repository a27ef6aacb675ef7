"""The changes that add what was left out: a way out, a first value, a mark, a step or a reset."""

import re
from collections.abc import Iterator
from itertools import product

from liftgui.repair.mutation import Mutation, TextEdit
from liftgui.repair.operators.edits import InsertionPoint, gaps_of, insertion
from liftgui.syntax.lexer import bracketed, parts
from liftgui.syntax.parser import LOOPS, StatementNode
from liftgui.syntax.source_index import SourceIndex, Tokens, VariableKind

RETURNS = "return", "exit", "halt"
JUMPS = "break", "continue", *RETURNS
# A set of this name is asked whether it holds a key.
LOOKUP = r"\b{0}\.(?:count|find|contains|has)\((.*?)\)|(\(.*?\)|\w+) (?:not )?in {0}\b"

type Insertions = Iterator[tuple[float, str]]


def omission_slips(outline: SourceIndex, reads_unset: bool = False) -> Iterator[Mutation]:
    """If the program is known to read an unset variable, a first value is the likeliest cure."""
    for gap in gaps_of(outline):
        if gap.is_after:
            yield from _wrong_jump(outline, gap.beside)
            yield from _first_value(outline, gap.beside, cost=1 if reads_unset else 3)
        if gap.is_after and gap.beside.word in JUMPS:
            continue
        for additions in (_jump, _mark, _insert, _field, _step, _reset):
            for cost, text in additions(outline, gap):
                edits = insertion(outline, gap, text + outline.dialect.terminator)
                yield Mutation(cost, edits, [gap.beside])


def _ways_out(outline: SourceIndex, statement: StatementNode) -> Iterator[str]:
    """Yield the ways to leave a statement's loop or function, with those that the function has."""
    if any(each.word in LOOPS for each in statement.ancestors()):
        yield from ("break", "continue")
    yield from outline.dialect.returns
    for each in statement.function.walk():
        if each.word in RETURNS and outline.can_name(each.tokens, statement.end):
            yield outline.spelling(each.tokens).rstrip(";")
    if statement.function.is_function:
        yield from map(outline.dialect.returning.format, ("-1", *outline.dialect.truths))


def _wrong_jump(outline: SourceIndex, statement: StatementNode) -> Iterator[Mutation]:
    """One way out in the place of another, or a value that is worked out and not returned."""
    start, text = statement.start, outline.text[statement.start : statement.end].rstrip(";")
    is_value = not (statement.children or statement.declares or re.search(r"[^=!<>]=[^=]", text))
    if statement.word in JUMPS:
        for jump in _ways_out(outline, statement):
            yield Mutation(3, [TextEdit(start, start + len(text), jump)], [statement])
    elif statement.word == ";" and not statement.is_member:
        for jump in _ways_out(outline, statement):
            yield Mutation(1, [TextEdit(start, start, f" {jump}")], [statement])
    elif is_value and statement.function.is_function:
        returned = outline.dialect.returning.format(text)
        yield Mutation(3, [TextEdit(start, start + len(text), returned)], [statement])


def _first_value(outline: SourceIndex, statement: StatementNode, cost: float) -> Iterator[Mutation]:
    """A variable or an array is declared without a value."""
    if statement.declares and outline.dialect.has_braces:
        for part in parts(statement.tokens, ",", ";"):
            name, end = part[-1].text, part[-1].end
            if len(list(parts(part, "="))) == 1 and (name == "]" or name in outline.shapes):
                values = ["{0}"] if name == "]" else _values_of(outline, name, end)
                for value in values:
                    yield Mutation(cost, [TextEdit(end, end, f" = {value}")], [statement])


def _jump(outline: SourceIndex, gap: InsertionPoint) -> Insertions:
    beside, function = gap.beside, gap.beside.function
    if not gap.is_after or (beside.is_member and beside is not beside.siblings[-1]):
        return
    yield from ((2.8, jump) for jump in _ways_out(outline, beside))
    if function.is_function and beside.parent in function.children:
        plain = outline.visible(gap.offset, VariableKind.PLAIN)
        arrays = outline.visible(gap.offset, VariableKind.ARRAY)
        cells = [f"{array}[{index}]" for array, index in product(arrays, plain)]
        yield from ((4.5, outline.dialect.returning.format(value)) for value in (*plain, *cells))


def _named_near(outline: SourceIndex, gap: InsertionPoint) -> list[str]:
    """Return the values named beside a gap and, at the top of a body, in the head above it."""
    heads = [each for each in gap.beside.ancestors() if not each.is_block]
    near = [gap.beside] if gap.is_after else [gap.beside, *heads[:1]]
    values: list[Tokens] = []
    for statement in near:
        tokens = statement.tokens
        values += outline.operands(statement)
        values += ([each] for each in tokens if outline.shapes.get(each.text) == VariableKind.PLAIN)
        values += (each for each in bracketed(tokens) if each and outline.before[each[0]] == "[")
    nameable = (each for each in values if outline.can_name(each, gap.offset))
    return list(dict.fromkeys(map(outline.spelling, nameable)))


def _mark(outline: SourceIndex, gap: InsertionPoint) -> Insertions:
    """A place that is named nearby is not marked in an array."""
    assign, places = outline.dialect.assign, _named_near(outline, gap)
    for array in outline.visible(gap.offset, VariableKind.ARRAY):
        tested = [place for place in places if place.startswith(f"{array}[")]
        others = [f"{array}[{place}]" for place in places if place not in tested]
        for cell, value in product([*tested, *others], _values_of(outline, array, gap.offset)):
            yield _cost_of_marking(outline, cell, tested), f"{cell} {assign} {value}"
        for cell, name in product(tested, outline.visible(gap.offset, VariableKind.PLAIN)):
            for value in (name, f"{name} + 1", f"{array}[{name}] + 1"):  # The mark is a distance.
                yield 4.4, f"{cell} {assign} {value}"


def _cost_of_marking(outline: SourceIndex, cell: str, tested: list[str]) -> float:
    discount = 0.5 if re.search(rf"\bif\b.*{re.escape(cell)}", outline.text) else 0
    if cell in tested:
        return 3 - discount
    return (3.6 if cell in outline.text else 4.6) - discount


def _insert(outline: SourceIndex, gap: InsertionPoint) -> Insertions:
    """A place that is named nearby is not put into a set or a queue."""
    adders, places = outline.dialect.adders, _named_near(outline, gap)
    for name, adder in product(outline.visible(gap.offset, VariableKind.OBJECT), adders):
        keys = ["".join(found) for found in re.findall(LOOKUP.format(name), outline.text)]
        if keys and adder == adders[0]:
            yield from ((3.5, f"{name}.{adder}({item})") for item in (*keys, *places))
        elif f"{name}.{adder}(" in outline.text:
            yield from ((5.5, f"{name}.{adder}({item})") for item in places)


def _field(outline: SourceIndex, gap: InsertionPoint) -> Insertions:
    """One field of a record is set, and another is not."""
    tokens = gap.beside.tokens
    if not gap.is_after or [each.text for each in tokens[1:4:2]] != [".", outline.dialect.assign]:
        return
    records = outline.visible(gap.offset, VariableKind.OBJECT)
    for field in sorted(outline.fields - {tokens[2].text}):
        for value in ("0", "1", *(f"{record}.{field} + 1" for record in records)):
            yield 3, f"{tokens[0].text}.{field} {outline.dialect.assign} {value}"


def _step(outline: SourceIndex, gap: InsertionPoint) -> Insertions:
    """A counter is not counted, or a queue is not popped."""
    named = {token.text for token in gap.beside.tokens}
    for name in outline.visible(gap.offset, VariableKind.PLAIN):
        for rank, step in enumerate(outline.dialect.steps):
            yield (4.2 if name in named else 6.5) + 2 * rank, step.format(name)
    for name in outline.visible(gap.offset, VariableKind.OBJECT):
        if name in named:
            yield from ((3.5, pop.format(name)) for pop in outline.dialect.pops)


def _reset(outline: SourceIndex, gap: InsertionPoint) -> Insertions:
    """What one case or round leaves behind is not cleared at the top of a function or loop."""
    dialect, beside = outline.dialect, gap.beside
    heads = [each for each in beside.ancestors() if each.is_code and not each.is_block]
    heads = [each for each in heads if not each.is_function]
    if not beside.is_member or len(heads) > 2 or sum(each.word in LOOPS for each in heads) > 1:
        return
    cost = 2.9
    if gap.is_after:
        cost = 4.2 if outline.reads_input(beside) else 6.5
    if heads and heads[0].word not in LOOPS:
        cost += 1
    resets = {VariableKind.ARRAY: dialect.array_resets, VariableKind.OBJECT: dialect.object_resets}
    for shape, forms in resets.items():
        for name in outline.visible(gap.offset, shape):
            yield from ((cost, form.format(name)) for form in forms)
    for name, is_whole, value in outline.assignments:
        if is_whole and outline.shapes.get(name, VariableKind.PLAIN) != VariableKind.PLAIN:
            yield cost, f"{name} {dialect.assign} {outline.spelling(value)}"
    plain = outline.visible(gap.offset, VariableKind.PLAIN)
    large = re.findall(r"\b(?:\d\w{3,}|1e\d+|\w*(?:INF|inf|MAX)\w*)\b", outline.lexed.masked)
    for name in plain:
        for rank, values in enumerate((_values_of(outline, name, gap.offset), ["-1", *large]), 1):
            yield from ((cost + rank, f"{name} {dialect.assign} {value}") for value in values)
    ends = [
        name for name in plain if (name, "++") in outline.pairs or ("++", name) in outline.pairs
    ]
    for first, second in product(ends, ends):
        if first < second:  # These may be the head and the tail of a queue.
            yield cost + 1.5, f"{first} = {second} = 0"


def _values_of(outline: SourceIndex, name: str, offset: int) -> list[str]:
    """Return true, false, and what the source puts into a variable or an array's cells."""
    values = []
    for target, is_whole, value in outline.assignments:
        is_meant = target == name and is_whole != (outline.shapes[name] == VariableKind.ARRAY)
        if is_meant and outline.can_name(value, offset):
            values.append(outline.spelling(value))
    if outline.shapes[name] == VariableKind.ARRAY:
        for other in outline.visible(offset, VariableKind.PLAIN):
            compared = rf"\b{other} *[<>=!]=? *{name}\[|\b{name}\[[^]]*\] *[<>=!]=? *{other}\b"
            if re.search(compared, outline.text):
                values.append(other)  # A cell is compared with it.
    if "true" in values:
        values.append("false")
    return [*values, *outline.dialect.truths]

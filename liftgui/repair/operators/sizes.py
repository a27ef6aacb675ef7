"""The changes to a number that is too small: an array's size, or an infinity."""

import re
from collections.abc import Iterator, Sequence

from liftgui.repair.mutation import Mutation, replacement
from liftgui.syntax.source_index import SourceIndex


def size_slips(
    outline: SourceIndex, failing_size: int, roomy_sizes: Sequence[int]
) -> Iterator[Mutation]:
    """Enlarge each number, alone and together with all that are written the same."""
    owners = {token: [each] for each in outline.statements for token in each.tokens}
    owners |= {token: [] for macro in outline.lexed.macros for token in macro}
    numbers = [token for token in owners if re.fullmatch(r"\d+|0x\w+|1e\d", token.text)]
    for token in numbers:
        value = int(token.text, 16) if "x" in token.text else int(float(token.text[:20]))
        if not 3 <= value < 10**6:
            continue
        alike = [each for each in numbers if each.text == token.text]
        cost = _cost(value, failing_size)
        larger = sorted({size for size in (*roomy_sizes, 10 * value, 1000 * value) if size > value})
        # A change to a macro touches no statement, and so gets a build of its own.
        is_in_macro = not all(map(owners.get, alike))
        touched = [] if is_in_macro else [owner for each in alike for owner in owners[each]]
        for rank, size in enumerate(larger[:3]):
            yield Mutation(cost + rank, [replacement([token], str(size))], owners[token])
            edits = [replacement([each], str(size)) for each in alike]
            yield Mutation(cost + rank + 0.1, edits, touched)


def _cost(value: int, failing_size: int) -> float:
    """A number that is too small is likely to be near the size at which the program fails."""
    if failing_size / 4 <= value <= failing_size * 2 + 2:
        return 0.5
    return 3 if failing_size > 9 else 7

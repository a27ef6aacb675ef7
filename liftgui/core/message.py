"""Words for the user, kept as a template and values so that the window can translate them.

Qt's lupdate collects the first argument of every `Message(...)`, so it must be a literal.
"""

from collections.abc import Callable, Sequence


class Message:
    """An English template and its values, which may themselves be messages."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def render(self, translate: Callable[[str], str] = str) -> str:
        texts = {
            name: value.render(translate) if isinstance(value, Message) else with_commas(value)
            for name, value in self.values.items()
        }
        return translate(self.template).format_map(texts)

    def then(self, more: Message) -> Message:
        return Message("{sentence} {next}", sentence=self, next=more)

    def __str__(self) -> str:
        return self.render()


def with_commas(value: object) -> str:
    return f"{value:,}" if isinstance(value, int) and abs(value) >= 10_000 else str(value)


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[:most] + "…"


def verbatim(text: object) -> Message:
    """Return a message that reads the same in every language."""
    return Message("{text}", text=text)


def listed(numbers: Sequence[int], most: int = 12) -> str:
    """Join the numbers with commas, and leave out the middle of a long list."""
    shown = numbers if len(numbers) <= most else [*numbers[: most - 2], "…", numbers[-1]]
    return ", ".join(map(str, shown))

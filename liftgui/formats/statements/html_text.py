"""The text of a page that has HTML in it."""

import re
from html.parser import HTMLParser

# What each tag stands for in the text. A power must not be read as more digits.
TEXT_OF_TAG = {"pre": "\n```\n", "td": "\t", "th": "\t", "sup": "^"}
TEXT_OF_TAG |= dict.fromkeys(["a", "b", "code", "em", "font", "i", "span", "strong", "tt"], "")
NO_TAG = re.compile(r"<(?!!--|/\w|\w+(\s[\w\s-]*=[^<>]*|\s*/?)>)")  # as in 1<N, or a program's i<n


class _TextExtractor(HTMLParser):
    """Collects the lines of text, each with the number of the source's line that it starts on."""

    def __init__(self) -> None:
        super().__init__()
        self.lines = [(1, "")]

    def handle_starttag(self, tag: str, _attributes: object = None) -> None:
        self._add(TEXT_OF_TAG.get(tag, "\n"), step=0)

    def handle_endtag(self, tag: str) -> None:
        self.handle_starttag(tag)

    def handle_data(self, data: str) -> None:
        if self.cdata_elem not in ("script", "style"):
            self._add(data, step=1)

    def handle_comment(self, data: str) -> None:
        self._add(f"<!--{data}-->", step=1)

    def _add(self, text: str, step: int) -> None:
        """Add text, in which each line end stands for `step` lines of the source."""
        line, _ = self.getpos()
        first, *others = text.split("\n")
        number, begun = self.lines.pop()
        self.lines.append((number if begun.strip() else line, begun + first))
        self.lines += ((line + step * index, each) for index, each in enumerate(others, 1))


def html_lines(page: str) -> list[tuple[int, str]]:
    finder = _TextExtractor()
    finder.feed(NO_TAG.sub("&lt;", page))
    finder.close()
    return finder.lines

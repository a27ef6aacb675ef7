"""Traces a source on a text of cases."""

from io import BytesIO
from pathlib import Path

from liftgui.debugger.trace import trace
from liftgui.formats.reader import read
from liftgui.formats.source import from_stream
from liftgui.judge.request import CheckRequest

SAMPLE = "5 1 5\n3 3 1 2 5\n0\n"


def traced(name, source, text=SAMPLE, **options):
    contents = read(from_stream(BytesIO(text.encode())))
    request = CheckRequest(Path(name), contents.puzzle, source=source)
    return trace(request, list(contents.batch), **options)

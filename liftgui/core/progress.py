"""Long work reports the fraction done. The listener stops the work by raising from the report."""

from collections.abc import Callable

type Progress = Callable[[float], None]


class CancelledError(Exception):
    """A listener raises this to stop the work."""


def ignore_progress(_fraction: float) -> None:
    pass


def portion(progress: Progress, start: float, end: float) -> Progress:
    """Return a listener for one stage, which covers `start` to `end` of the whole work."""
    return lambda fraction: progress(start + (end - start) * fraction)

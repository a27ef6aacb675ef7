"""The signals that ask a command to end."""

import signal
from collections.abc import Collection

from liftgui.core.progress import Progress

REQUESTS = "SIGINT", "SIGTERM", "SIGHUP"
# These also end a process that does not catch them. Only some systems have each.
OTHER_ENDINGS = "SIGQUIT", "SIGBREAK", "SIGUSR1", "SIGUSR2", "SIGALRM", "SIGXCPU", "SIGPWR"


def ending_signals(names: Collection[str] = REQUESTS) -> list[signal.Signals]:
    """Return the signals to end on, except any that the process ignores, as under nohup."""
    endings = (each for each in signal.Signals if each.name in names)
    return [each for each in endings if signal.getsignal(each) != signal.SIG_IGN]


def ending_at_reports(progress: Progress) -> Progress:
    """Put off the end that a signal asks for until the next report, where stopping is safe."""
    received: list[int] = []
    for ending in ending_signals(REQUESTS + OTHER_ENDINGS):
        signal.signal(ending, lambda number, _: received.append(number))

    def report(fraction: float) -> None:
        if received:
            raise KeyboardInterrupt
        progress(fraction)

    return report

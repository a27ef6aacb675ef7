"""Handling the operating system's signals while Qt's event loop runs."""

import signal
import socket
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSocketNotifier


@contextmanager
def handling_signals(
    signals: Iterable[signal.Signals], handler: Callable[[], object]
) -> Iterator[None]:
    """Call `handler` on each signal. A socket wakes Qt's loop, in which Python sees none."""
    sender, receiver = socket.socketpair()

    def wake() -> None:
        if receiver.recv(99):
            handler()

    with sender, receiver:
        sender.setblocking(False)
        notifier = QSocketNotifier(receiver.fileno(), QSocketNotifier.Type.Read)
        notifier.activated.connect(wake)
        signal.set_wakeup_fd(sender.fileno())
        previous = {number: signal.signal(number, lambda *_: None) for number in signals}
        try:
            yield
        finally:
            for number, previous_handler in previous.items():
                signal.signal(number, previous_handler)
            signal.set_wakeup_fd(-1)
            notifier.setEnabled(False)

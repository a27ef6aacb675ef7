"""Starting, awaiting and ending a process on Linux and macOS, by way of `launcher.py`."""

import marshal
import os
import resource
import selectors
import signal
import subprocess
import sys
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from liftgui.judge.process import cleanup
from liftgui.judge.process.job import MIB, Job, ResourceUsage, StreamPaths

assert sys.platform != "win32"

LAUNCHER = sys.executable, "-I", "-S", str(Path(__file__).with_name("launcher.py"))
CLEANUP_COMMAND = sys.executable, "-P", cleanup.__file__
MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024
LARGEST_FILE = 512 * MIB
SPARE_SECONDS = 30  # So long after its limit, a process ends even if its launcher is killed.


class ProcessLauncher:
    """A place for one process at a time."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = environment
        self._launcher = subprocess.Popen(
            [*LAUNCHER, *CLEANUP_COMMAND, environment[cleanup.MARKER_VARIABLE]],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            env=environment,
            start_new_session=True,
        )
        assert self._launcher.stdin and self._launcher.stdout
        self._requests = self._launcher.stdin
        self.answers = self._launcher.stdout
        self.pid: int | None = None
        self._is_starting = False

    def start(self, job: Job, folder: Path, streams: StreamPaths) -> None:
        limits = {
            resource.RLIMIT_STACK: job.limits.stack,
            resource.RLIMIT_CPU: int(job.limits.seconds) + SPARE_SECONDS,
            resource.RLIMIT_CORE: 0,
            resource.RLIMIT_FSIZE: LARGEST_FILE if job.limits.output else sys.maxsize,
        }
        environment = {**self._environment, **job.environment}
        request = list(job.command), environment, str(folder), list(map(str, streams)), limits
        marshal.dump(request, self._requests)
        self._is_starting = True

    def read_news(self) -> bool:
        """Take in what the launcher has to say, and return whether the process has ended."""
        was_starting = self._is_starting
        self._learn_pid()
        return not was_starting

    def end(self) -> tuple[int, ResourceUsage]:
        """End what is left of the process and its group, and return its exit status."""
        self._learn_pid()
        self._kill()
        fault, status, seconds, memory = self._read()
        if fault:
            raise OSError(0, fault)
        return status, ResourceUsage(seconds, memory * MAXRSS_UNIT)

    def close(self) -> None:
        with self._launcher:
            if self.pid or self._is_starting:
                with suppress(OSError):
                    self.end()  # This waits, as a killed process does not die at once.
            self._launcher.kill()

    def _learn_pid(self) -> None:
        if self._is_starting:
            self._is_starting = False
            (self.pid,) = self._read()

    def _read(self) -> Any:
        try:
            return marshal.load(self.answers)
        except EOFError:
            raise OSError(0, "its launcher has ended") from None

    def _kill(self) -> None:
        if self.pid:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self.pid, signal.SIGKILL)
        self.pid = None

    @staticmethod
    def most_stack() -> int:
        """The bytes that Linux lets a run ask for. On macOS the binary decides."""
        _, most = resource.getrlimit(resource.RLIMIT_STACK)
        return most if sys.platform == "linux" and most != resource.RLIM_INFINITY else sys.maxsize

    @staticmethod
    def wait_for_any(slots: Sequence[ProcessLauncher], timeout: float) -> list[ProcessLauncher]:
        with selectors.PollSelector() as selector:
            for slot in slots:
                selector.register(slot.answers, selectors.EVENT_READ, slot)
            return [key.data for key, _ in selector.select(timeout) if key.data.read_news()]

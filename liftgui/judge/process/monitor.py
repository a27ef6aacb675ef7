"""One job, from its start to its outcome."""

import errno
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from time import monotonic

import psutil

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.judge.process.environment import ENCODING
from liftgui.judge.process.job import MIB, Job, LimitKind, ProcessResult, ResourceUsage, StreamPaths

if sys.platform == "win32":
    from liftgui.judge.process.windows import ProcessLauncher as ProcessLauncher
else:
    from liftgui.judge.process.posix import ProcessLauncher as ProcessLauncher

WATCH_SECONDS = 0.05
MOST_OTHER_OUTPUT = 8 * MIB  # Standard error and files may hold this much more than the output.
ERROR_FLOOD = MIB // 2  # Standard error is unbuffered, so this much can use up the time.
KEPT_ERRORS = 2**15  # Half of these bytes come from the start, and half from the end.
MOST_FILES = 4
LONG_AGO = 10**9  # An input is given this time of access, so that reading it shows.
ACCESS_TIME_ERROR = 24 * 3600  # Some disks keep only the day of a file's last access.
LEAST_FREE_DISK = 4 * MIB  # With less, a write may have failed through no fault of the program.
# A process is watched for twice its time limit and IDLE_SECONDS more. It is idle if it works for
# under IDLE_SHARE of that time, which is far less than it would get on a busy machine.
IDLE_SHARE = 0.015
IDLE_SECONDS = 4


class ProcessMonitor:
    """A job under way. It is watched until it ends or exceeds a limit, and then has an outcome."""

    def __init__(self, job: Job, slot: ProcessLauncher, stem: Path, empty_folder: Path) -> None:
        """The streams are files whose paths start with the stem."""
        self.job = job
        self.slot = slot
        self.outcome: ProcessResult | None = None
        self._folder = job.folder or empty_folder
        self._streams = StreamPaths(*(stem.with_suffix(f".{name}") for name in StreamPaths._fields))
        self._input = self._folder / job.input_file if job.input_file else self._streams.input
        self._seen = ResourceUsage(0, 0)
        self._busy_seconds = 0.0

    def start(self) -> None:
        self._write_streams()
        self._began = monotonic()
        self._watched_at = self._began
        self._busy_at = self._began
        with self._refusing_if_unstartable():
            self.slot.start(self.job, self._folder, self._streams)

    def watch(self) -> None:
        """End the run if it is over a limit."""
        if not self.slot.pid or monotonic() - self._watched_at < WATCH_SECONDS:
            return
        self._watched_at = monotonic()
        self._seen = self._seen.at_least(_usage_of_family(self.slot.pid))
        if limit := self._exceeded_limit() or self._idleness():
            self.end(limit)

    def end(self, limit: LimitKind | None = None) -> None:
        with self._refusing_if_unstartable():
            status, usage = self.slot.end()
        self._seen = self._seen.at_least(usage)
        limit = limit or self._exceeded_limit()
        most = self.job.limits.output or MIB
        if limit == LimitKind.TIME and self._streams.errors.stat().st_size > ERROR_FLOOD:
            limit = LimitKind.OUTPUT  # The flood is what took the time.
        if (
            limit != LimitKind.OUTPUT
            and shutil.disk_usage(self._folder.parent).free < LEAST_FREE_DISK
        ):
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        files = {file.name: _start_of(file, most) for file in self._written()[:MOST_FILES]}
        output = _start_of(self._streams.output, most)
        errors = _both_ends_of(self._streams.errors)
        self.outcome = ProcessResult(
            status, output, errors, limit, self._usage(), files, self._has_read_input()
        )
        for stream in self._streams:
            with suppress(OSError):  # A virus scanner may hold the file.
                stream.unlink()

    @contextmanager
    def _refusing_if_unstartable(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            name = Path(self.job.command[0]).name
            fault = Message("{file} cannot be run: {reason}", file=name, reason=error.strerror)
            raise UserError(fault) from None

    def _write_streams(self) -> None:
        self._streams.output.write_bytes(b"")
        self._streams.errors.write_bytes(b"")
        self._streams.input.write_bytes(self.job.input.encode())
        if self.job.input_file:
            self._input.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(self._streams.input, self._input)
        os.utime(self._input, (LONG_AGO, LONG_AGO))

    def _has_read_input(self) -> bool:
        """Reading a file renews its time of access."""
        if not self._input.is_file():
            return False
        return self._input.stat().st_atime > LONG_AGO + ACCESS_TIME_ERROR

    def _usage(self) -> ResourceUsage:
        """The time is never more than the clock's, so Java's threads are not added up."""
        return ResourceUsage(min(self._seen.seconds, monotonic() - self._began), self._seen.memory)

    def _exceeded_limit(self) -> LimitKind | None:
        limits, usage = self.job.limits, self._usage()
        if limits.output and self._floods(limits.output):
            return LimitKind.OUTPUT
        if usage.memory > limits.memory:
            return LimitKind.MEMORY
        return LimitKind.TIME if usage.seconds > limits.seconds else None

    def _floods(self, most: int) -> bool:
        other_output = 0
        for file in (self._streams.errors, *self._written()):
            with suppress(OSError):
                other_output += file.stat().st_size
        return self._streams.output.stat().st_size > most or other_output > most + MOST_OTHER_OUTPUT

    def _idleness(self) -> LimitKind | None:
        patience = 2 * self.job.limits.seconds + IDLE_SECONDS
        if self._seen.seconds - self._busy_seconds > IDLE_SHARE * patience:
            self._busy_at = monotonic()
            self._busy_seconds = self._seen.seconds
        return LimitKind.IDLE if monotonic() - self._busy_at > patience else None

    def _written(self) -> list[Path]:
        if self.job.folder or not self._folder.is_dir():
            return []
        files = sorted(self._folder.iterdir())
        return [file for file in files if file.is_file() and file.name != self.job.input_file]


def _usage_of_family(pid: int) -> ResourceUsage:
    """The memory is that of the largest member, so that a launcher or a console adds nothing."""
    seconds, memory = 0.0, 0
    with suppress(psutil.Error, OSError):
        head = psutil.Process(pid)
        for member in (head, *head.children(recursive=True)):
            times = member.cpu_times()
            seconds += times.user + times.system + times.children_user + times.children_system
            memory = max(memory, member.memory_info().rss)
    return ResourceUsage(seconds, memory)


def _start_of(file: Path, most: int) -> str:
    with file.open("rb") as stream:
        return _text(stream.read(min(most, file.stat().st_size)))


def _both_ends_of(file: Path) -> str:
    """A compiler's first message matters most, and a program's last."""
    size = file.stat().st_size
    if size <= KEPT_ERRORS:
        return _start_of(file, size)
    with file.open("rb") as stream:
        start = stream.read(KEPT_ERRORS // 2)
        stream.seek(size - KEPT_ERRORS // 2)
        return f"{_text(start)}\n…\n{_text(stream.read())}"


def _text(data: bytes) -> str:
    return data.decode(ENCODING, errors="replace")

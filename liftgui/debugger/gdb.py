"""A conversation with gdb through its machine interface, which needs no Python inside gdb."""

import subprocess
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread
from time import monotonic
from typing import Any

import psutil
from pygdbmi.gdbmiparser import parse_response

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress
from liftgui.judge.process.environment import judges_environment
from liftgui.judge.process.job import Job, LimitKind, ResourceLimits
from liftgui.judge.process.monitor import WATCH_SECONDS
from liftgui.judge.process.runner import ProcessRunner

if sys.platform == "win32":
    from liftgui.judge.process.windows import JobObject, use_default_dll_directory
else:
    from contextlib import nullcontext as use_default_dll_directory

type Record = Mapping[str, Any]


class LimitExceededError(Exception):
    """The traced program has used more than it may."""

    def __init__(self, limit: LimitKind) -> None:
        self.limit = limit


class Gdb:
    """A running gdb. While it is awaited, its program is held to the limits."""

    def __init__(
        self,
        process: subprocess.Popen[str],
        limits: ResourceLimits,
        folder: Path,
        progress: Progress,
    ) -> None:
        self._process = process
        self._limits = limits
        self._progress = progress
        self._folder = folder
        self._began = monotonic()
        self._watched_at = self._began
        self._lines: SimpleQueue[str] = SimpleQueue()
        self.listener = Thread(target=self._listen)
        self.listener.start()

    def ask(self, *commands: str) -> list[Record]:
        """Return each command's result, with its text under "console", or {} if it failed."""
        assert self._process.stdin
        with suppress(OSError):  # If gdb has died, the wait for its answer says so.
            self._process.stdin.write("".join(f"{command}\n" for command in commands))
            self._process.stdin.flush()
        return [self._await("^") for _ in commands]

    def evaluate(self, *expressions: str) -> list[str]:
        """Return each expression's value, or "" if it has none."""
        results = self.ask(*(f'-data-evaluate-expression "{each}"' for each in expressions))
        return [result.get("value", "") for result in results]

    def resume(self, command: str) -> Record:
        """Let the program run, and return the record of its next stop."""
        if not self.ask(command)[0]:
            raise UserError(Message("gdb could not run the program"))
        return self._await("*stopped")

    def _await(self, start: str) -> Record:
        console: list[str] = []
        while True:
            self._watch()
            try:
                line = self._lines.get(timeout=WATCH_SECONDS)
            except Empty:
                continue
            if not line:
                raise UserError(Message("gdb could not run the program"))
            if line.startswith("^error"):
                return {}
            if line.startswith(start):
                text = "".join(map(_payload, console)) if start == "^" else ""
                return {**(_payload(line) or {}), "console": text}
            if line.startswith("~"):
                console.append(line)

    def _listen(self) -> None:
        for line in self._process.stdout or ():
            if line.startswith(("^", "~", "*stopped")):
                self._lines.put(line)
        self._lines.put("")

    def _watch(self) -> None:
        if monotonic() - self._watched_at < WATCH_SECONDS:
            return
        self._watched_at = monotonic()
        time_used = (monotonic() - self._began) / self._limits.seconds
        self._progress(min(time_used, 1))
        if time_used > 1:
            raise LimitExceededError(LimitKind.TIME)
        with suppress(psutil.Error, OSError):
            if any(each.memory_info().rss > self._limits.memory for each in _family(self._process)):
                raise LimitExceededError(LimitKind.MEMORY)
            files = (file for file in self._folder.rglob("*") if file.name != "input")
            if any(file.stat().st_size > (self._limits.output or 0) for file in files):
                raise LimitExceededError(LimitKind.OUTPUT)


@contextmanager
def running_gdb(job: Job, runner: ProcessRunner, progress: Progress) -> Iterator[Gdb]:
    """Start the job's gdb in its folder. On leaving, end it and all that it has started."""
    assert job.folder
    with use_default_dll_directory():
        process = subprocess.Popen(
            job.command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=job.folder,
            env={**judges_environment(runner.folder), **job.environment, "SHELL": "/bin/sh"},
            encoding="latin-1",
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
    gdb = Gdb(process, job.limits, job.folder.parent, progress)
    with ExitStack() as ending:
        ending.callback(_end, process, gdb)
        if sys.platform == "win32":
            job_object = JobObject()
            ending.callback(job_object.close)
            job_object.add(process)
        else:
            _set_limits(psutil.Process(process.pid), job.limits)
        yield gdb


def _end(process: subprocess.Popen[str], gdb: Gdb) -> None:
    for member in _family(process):
        with suppress(psutil.Error):
            member.kill()
    process.kill()
    gdb.listener.join(timeout=1)
    with suppress(OSError), process:
        pass  # This closes the pipes, and waits.


def _set_limits(process: psutil.Process, limits: ResourceLimits) -> None:
    """The program inherits these. The one on time ends it even if we were killed."""
    if sys.platform != "linux":  # Elsewhere psutil cannot set another process's limits.
        return
    for kind, wanted in (
        (psutil.RLIMIT_STACK, limits.stack),
        (psutil.RLIMIT_CPU, 2 * int(limits.seconds)),
        (psutil.RLIMIT_CORE, 0),
    ):
        with suppress(psutil.Error, OSError, ValueError):
            process.rlimit(kind, (wanted, process.rlimit(kind)[1]))


def _family(process: subprocess.Popen[str]) -> list[psutil.Process]:
    with suppress(psutil.Error):
        return psutil.Process(process.pid).children(recursive=True)
    return []


@lru_cache(1024)  # Most values are as they were at the last stop.
def _payload(line: str) -> Any:
    return parse_response(line.rstrip())["payload"]

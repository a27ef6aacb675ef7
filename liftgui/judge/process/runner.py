"""Runs jobs side by side in a temporary folder, all from the caller's thread.

The limits protect against accidents, not malice: a job has the user's own rights.
"""

import os
import shutil
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from liftgui.core.errors import UserError
from liftgui.core.message import Message
from liftgui.core.progress import Progress
from liftgui.judge.process.cleanup import kill_marked_processes
from liftgui.judge.process.environment import judges_environment
from liftgui.judge.process.job import Job, ProcessResult
from liftgui.judge.process.monitor import WATCH_SECONDS, ProcessLauncher, ProcessMonitor

MOST_AT_ONCE = 8


class ProcessRunner:
    """Starts runs, watches them, and ends all that they leave behind."""

    def __init__(self, folder: Path, progress: Progress) -> None:
        self.folder = folder
        self._progress = progress
        self._done = 0.0
        self._earlier_pids = set(psutil.pids())
        self._environment = judges_environment(folder)
        self._slots: dict[ProcessLauncher, Path] = {}  # Each slot has a folder to work in.
        self._runs: list[ProcessMonitor] = []
        self._numbers = count()

    def advance(self, fraction: float) -> None:
        """Set the progress that is reported while waiting. The listener may raise, to cancel."""
        self._done = max(self._done, fraction)

    def run(self, job: Job) -> ProcessResult:
        return self.finish(self.start(job))

    def run_all(self, jobs: Iterable[Job]) -> Generator[ProcessResult]:
        """Yield the outcomes in order, with a job on each core. Closing stops those under way."""
        at_once = min(os.cpu_count() or 1, MOST_AT_ONCE)
        started: deque[ProcessMonitor] = deque()
        try:
            for job in jobs:
                started.append(self.start(job))
                if len(started) == at_once:
                    yield self.finish(started.popleft())
            while started:
                yield self.finish(started.popleft())
        except GeneratorExit:
            for run in started:
                self.stop(run)
            raise

    def start(self, job: Job) -> ProcessMonitor:
        self._progress(self._done)
        slot = self._free_slot()
        run = ProcessMonitor(job, slot, self.new_path(), self._empty_folder(slot))
        run.start()
        self._runs.append(run)
        return run

    def finish(self, wanted: ProcessMonitor) -> ProcessResult:
        """Wait for one run, and watch them all meanwhile."""
        while wanted.outcome is None:
            self._progress(self._done)
            running = self._running()
            over = ProcessLauncher.wait_for_any([run.slot for run in running], WATCH_SECONDS)
            for run in running:
                if run.slot in over:
                    run.end()
                else:
                    run.watch()
        return wanted.outcome

    def stop(self, run: ProcessMonitor) -> None:
        if run in self._running():
            run.end()

    def close(self) -> None:
        self._runs = []
        for slot in self._slots:
            slot.close()
        kill_marked_processes(str(self.folder), self._earlier_pids)

    def _running(self) -> list[ProcessMonitor]:
        self._runs = [run for run in self._runs if run.outcome is None]
        return list(self._runs)

    def _free_slot(self) -> ProcessLauncher:
        taken = [run.slot for run in self._running()]
        if len(taken) == len(self._slots):
            self._slots[ProcessLauncher(self._environment)] = self.new_path()
        return next(slot for slot in self._slots if slot not in taken)

    def _empty_folder(self, slot: ProcessLauncher) -> Path:
        """Reuse the slot's folder if it is empty, as making one takes as long as a run."""
        folder = self._slots[slot]
        if folder.is_dir() and any(folder.iterdir()):
            shutil.rmtree(folder, ignore_errors=True)  # A virus scanner may hold a file.
            folder = self._slots[slot] = self.new_path()
        folder.mkdir(exist_ok=True)
        return folder

    def new_path(self) -> Path:
        return self.folder / f"run{next(self._numbers)}"


@contextmanager
def temporary_runner(progress: Progress) -> Iterator[ProcessRunner]:
    """Trouble with the machine, such as a full disk, is a refusal and never a verdict."""
    try:
        with TemporaryDirectory(prefix="liftgui-", ignore_cleanup_errors=True) as folder:
            runner = ProcessRunner(Path(folder), progress)
            try:
                yield runner
            finally:
                runner.close()
    except OSError as error:
        fault = Message("The program could not be checked here: {reason}", reason=error.strerror)
        raise UserError(fault) from None

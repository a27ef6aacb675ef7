"""Starting, awaiting and ending a process on Windows."""

import ctypes
import subprocess
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from multiprocessing.connection import wait
from pathlib import Path
from threading import Lock
from typing import Any

import psutil

from liftgui.judge.process.job import Job, ResourceUsage, StreamPaths

assert sys.platform == "win32"

NO_ERROR_BOXES = 0x8003  # Children inherit this mode, so a crash opens no dialog.
TICKS_A_SECOND = 10**7
CREATE_SUSPENDED = 0x4
EXTENDED_LIMITS, KILL_ON_JOB_CLOSE = 9, 0x2000
MAX_PATH_LENGTH = 32768
dll_directory_lock = Lock()  # The directory belongs to the process, and workers run in threads.
kernel = ctypes.WinDLL("kernel32")
kernel.CreateJobObjectW.restype = ctypes.c_void_p


class MemoryCounters(ctypes.Structure):
    """The PROCESS_MEMORY_COUNTERS of Windows."""

    _fields_ = (
        ("size", ctypes.c_uint32),
        ("page_faults", ctypes.c_uint32),
        ("peak_working_set", ctypes.c_size_t),
        ("others", ctypes.c_size_t * 7),
    )


class JobLimits(ctypes.Structure):
    """The JOBOBJECT_EXTENDED_LIMIT_INFORMATION of 64-bit Windows."""

    _fields_ = (
        ("time_limits", ctypes.c_int64 * 2),
        ("flags", ctypes.c_uint32),
        ("others", ctypes.c_uint64 * 15),
    )


class JobObject:
    """A group of processes, with all that they start. Windows ends them if we are killed."""

    def __init__(self) -> None:
        self._handle = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        limits = JobLimits(flags=KILL_ON_JOB_CLOSE)
        kernel.SetInformationJobObject(
            self._handle, EXTENDED_LIMITS, ctypes.byref(limits), ctypes.sizeof(limits)
        )

    def add(self, process: subprocess.Popen[Any]) -> None:
        kernel.AssignProcessToJobObject(self._handle, ctypes.c_void_p(_handle_of(process)))

    def end_all(self) -> None:
        kernel.TerminateJobObject(self._handle, 1)

    def close(self) -> None:
        kernel.CloseHandle(self._handle)


def _handle_of(process: subprocess.Popen[Any]) -> int:
    return int(process._handle)  # type: ignore[attr-defined]


@contextmanager
def use_default_dll_directory() -> Iterator[None]:
    """Start children within this block, or they inherit the DLL directory that PyInstaller sets."""
    directory = ctypes.create_unicode_buffer(MAX_PATH_LENGTH)
    with dll_directory_lock:
        kernel.GetDllDirectoryW(len(directory), directory)
        kernel.SetDllDirectoryW(None)
        try:
            yield
        finally:
            kernel.SetDllDirectoryW(directory.value or None)


class ProcessLauncher:
    """A place for one process at a time."""

    def __init__(self, environment: Mapping[str, str]) -> None:
        self._environment = environment
        self._process: subprocess.Popen[bytes] | None = None
        self.pid = 0
        self.handle = 0
        kernel.SetErrorMode(NO_ERROR_BOXES)
        self._job_object = JobObject()

    def start(self, job: Job, folder: Path, streams: StreamPaths) -> None:
        with ExitStack() as files, use_default_dll_directory():
            stdin, stdout, stderr = (files.enter_context(path.open("r+b")) for path in streams)
            self._process = subprocess.Popen(
                job.command,
                stdin=stdin,
                stdout=stdout,
                stderr=stderr,
                cwd=folder,
                env={**self._environment, **job.environment},
                creationflags=subprocess.CREATE_NO_WINDOW | CREATE_SUSPENDED,
            )
        self.pid = self._process.pid
        self.handle = _handle_of(self._process)
        # The process waits until it is in the job object, so that no child of its can escape.
        self._job_object.add(self._process)
        psutil.Process(self.pid).resume()

    def end(self) -> tuple[int, ResourceUsage]:
        """End what is left of the process and its children, and return its exit status."""
        assert self._process
        self._job_object.end_all()
        self._process.kill()
        return self._process.wait(), self._usage()

    def close(self) -> None:
        if self._process:
            self.end()
        self._job_object.close()

    def _usage(self) -> ResourceUsage:
        """Ask the handle, as psutil knows nothing of a process that has ended."""
        handle = ctypes.c_void_p(self.handle)
        began, finished, system, user = (ctypes.c_uint64() for _ in range(4))
        kernel.GetProcessTimes(handle, *map(ctypes.byref, (began, finished, system, user)))
        counters = MemoryCounters(size=ctypes.sizeof(MemoryCounters))
        kernel.K32GetProcessMemoryInfo(handle, ctypes.byref(counters), counters.size)
        return ResourceUsage(
            (system.value + user.value) / TICKS_A_SECOND, counters.peak_working_set
        )

    @staticmethod
    def most_stack() -> int:
        return sys.maxsize  # The binary decides.

    @staticmethod
    def wait_for_any(slots: Sequence[ProcessLauncher], timeout: float) -> list[ProcessLauncher]:
        handles = wait([slot.handle for slot in slots], timeout)
        return [slot for slot in slots if slot.handle in handles]

"""A script, run as a process of its own on POSIX, that starts one command after another.

A child inherits the peak memory of the process that starts it, so the window cannot measure its
own children. This one imports next to nothing, to stay smaller than they are. Its arguments are the
command that cleans up if the runner is killed.
"""

import marshal
import os
import select
import signal
import sys

if sys.platform != "win32":
    import resource

    def serve() -> None:
        """Answer each request with the process number, and then with how the process ended."""
        # The launcher sets each child's time limit on itself, and must not be ended by it.
        signal.signal(signal.SIGXCPU, signal.SIG_IGN)
        sigchld_descriptor = open_sigchld_pipe()
        while True:  # The end of the requests raises EOFError.
            request = marshal.load(sys.stdin.buffer)
            try:
                pid = spawn(*request)
            except (OSError, ValueError) as error:
                answer(0)  # No process was started, so there is no number.
                answer(str(getattr(error, "strerror", error)), 1, 0, 0)
                continue
            try:
                answer(pid)
                status, usage = wait_for_exit(pid, sigchld_descriptor)
            except EOFError, BrokenPipeError:
                os.killpg(pid, signal.SIGKILL)
                raise
            seconds = usage.ru_utime + usage.ru_stime
            answer("", os.waitstatus_to_exitcode(status), seconds, usage.ru_maxrss)

    def open_sigchld_pipe() -> int:
        """Return a file descriptor that becomes readable when a child process exits."""
        read_descriptor, write_descriptor = os.pipe()
        os.set_blocking(write_descriptor, False)
        signal.set_wakeup_fd(write_descriptor, warn_on_full_buffer=False)
        signal.signal(signal.SIGCHLD, lambda *_: None)
        return read_descriptor

    def wait_for_exit(pid: int, sigchld_descriptor: int) -> tuple[int, resource.struct_rusage]:
        """Return the wait status and usage of `pid`. Raise EOFError if the runner dies first."""
        while True:
            # The runner sends no request during a job, so stdin is readable only at EOF.
            readable, _, _ = select.select([sys.stdin, sigchld_descriptor], [], [])
            if sys.stdin in readable:
                raise EOFError
            os.read(sigchld_descriptor, 1)
            exited_pid, status, usage = os.wait4(pid, os.WNOHANG)
            if exited_pid:
                return status, usage

    def spawn(
        command: list[str],
        environment: dict[str, str],
        folder: str,
        streams: list[str],
        limits: dict[int, int],
    ) -> int:
        """Start the command. It inherits the launcher's folder and limits, so no fork is needed."""
        os.chdir(folder)
        for kind, wanted in limits.items():
            set_limit(kind, wanted)
        return os.posix_spawn(
            command[0],
            command,
            environment,
            file_actions=[
                (os.POSIX_SPAWN_OPEN, number, path, os.O_RDWR, 0)
                for number, path in enumerate(streams)
            ],
            setpgroup=0,  # Many builds of Python, such as conda's, cannot start a session here.
            setsigdef=(signal.SIGPIPE, signal.SIGXCPU, signal.SIGXFSZ),
        )

    def set_limit(kind: int, wanted: int) -> None:
        _, most = resource.getrlimit(kind)
        allowed = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        try:
            resource.setrlimit(kind, (allowed, most))
        except ValueError:
            if kind != resource.RLIMIT_STACK:  # macOS takes the stack's size from the binary.
                raise

    def answer(*values: str | float) -> None:
        os.write(sys.stdout.fileno(), marshal.dumps(values))

    def execute_cleanup(cleanup_command: list[str]) -> None:
        """Replace this process. Without the marker variable, no other cleanup kills it."""
        os.chdir("/")
        os.execve(cleanup_command[0], cleanup_command, {})

    if __name__ == "__main__":
        try:
            serve()
        except EOFError, BrokenPipeError:  # A live runner kills its launchers first.
            execute_cleanup(sys.argv[1:])

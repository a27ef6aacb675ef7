"""The entry point, which runs a command or opens the window, and imports only that one."""

import atexit
import errno
import gc
import os
import sys
from argparse import Action, ArgumentParser, HelpFormatter
from functools import partial
from importlib import import_module
from io import TextIOWrapper
lazy from importlib.metadata import version

from liftgui.core.errors import UserError
lazy from liftgui.core.cython_support import is_compiled

BAD_INPUT, INTERRUPTED, CLOSED_PIPE = 2, 130, 141
COMMANDS = ("solve", "check", "trace", "generate", "export")
# With a fixed width, argparse need not import shutil to measure the terminal.
FORMATTER = partial(HelpFormatter, width=80)


class VersionAction(Action):
    """Prints the version, and whether the kernels are compiled."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        print("liftgui", version("liftgui"), "(compiled)" if is_compiled() else "(not compiled)")
        parser.exit()


def window_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="liftgui",
        formatter_class=FORMATTER,
        usage="liftgui [CASES]\n       liftgui {solve,check,trace,generate,export} ...",
        description="Solve the strange lift (HDU 1548) and the frog's gift (UVa 10120), and see "
        "why the answer is right. Without a command, opens the window.",
        epilog="Commands: solve prints the judge's answers; check finds a small input that "
        "breaks your program; trace shows its run, line by line; generate makes test data; export "
        "draws a case. Each has its own --help.",
    )
    parser.add_argument("file", metavar="CASES", nargs="?", help="a file, a folder or a zip")
    parser.add_argument(
        "--version", action=VersionAction, nargs=0, help="show the version and exit"
    )
    parser.set_defaults(command="window")
    return parser


def command_parser(name: str) -> ArgumentParser:
    parser = ArgumentParser(prog=f"liftgui {name}", formatter_class=FORMATTER)
    import_module(f"liftgui.cli.commands.{name}").describe(parser)
    parser.set_defaults(command=name)
    return parser


def _join_flags_values(arguments: list[str]) -> list[str]:
    """Turn `--flags -O0` into `--flags=-O0`, as argparse would parse `-O0` as an option."""
    joined: list[str] = []
    for argument in arguments:
        previous = joined[-1] if joined else ""
        if previous.startswith("--f") and "--flags".startswith(previous):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def _is_mistyped_command(argument: str | None) -> bool:
    return argument is not None and argument.isalpha() and not os.path.lexists(argument)


def _prepare_output() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:  # On Windows, a program with no console has no streams.
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, TextIOWrapper):
            # A pipe's encoding may lack some characters.
            stream.reconfigure(errors="backslashreplace")


def _is_closed_pipe(error: OSError) -> bool:
    if sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None:
        return True
    return isinstance(error, BrokenPipeError)


def main() -> int:
    # Modules are never garbage, so the collector is off while they load, and then skips them.
    gc.disable()
    atexit.register(gc.freeze)
    _prepare_output()
    given = sys.argv[1:]
    if given and given[0] in COMMANDS:
        parser = command_parser(given[0])
        given = _join_flags_values(given[1:])
    else:
        parser = window_parser()
    arguments = parser.parse_args(given)
    if arguments.command == "window" and _is_mistyped_command(arguments.file):
        parser.error(f"“{arguments.file}” is neither a command nor a file")
    gc.freeze()
    gc.enable()
    try:
        status: int = import_module(f"liftgui.cli.commands.{arguments.command}").run(arguments)
        sys.stdout.flush()
    except UserError as refusal:
        print(f"liftgui: {refusal}", file=sys.stderr)
        return BAD_INPUT
    except MemoryError:
        print("liftgui: there is not enough memory for this input", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Python flushes standard output at exit, which would raise the same error again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if _is_closed_pipe(error):
            return CLOSED_PIPE
        print(f"liftgui: {error}", file=sys.stderr)
        return BAD_INPUT
    return status

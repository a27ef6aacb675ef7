"""Runs Python mutants in one process. `liftgui/repair/runners/in_process.py` has the protocol."""

import _thread
import os
import signal
import sys
import threading
import time
import warnings

fields = iter(sys.stdin.buffer.read().decode().split("\0")[1:-1])
input_name, output_name = next(fields), next(fields)
tests = [(next(fields), next(fields), float(next(fields))) for _ in range(int(next(fields)))]
answers = os.dup(1)
streams = [open(name, "w+b", buffering=0) for name in ("host.in", "host.out")]
os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
warnings.simplefilter("ignore")
sys.setswitchinterval(0.001)
deadline = patience = float("inf")


def watch():
    global patience
    while True:
        time.sleep(0.002)
        patience -= 0.002
        if patience < 0:
            os._exit(1)
        if time.process_time() > deadline:
            _thread.interrupt_main()


def interrupt(*_):
    if time.process_time() > deadline:
        raise KeyboardInterrupt


def passes(source, given, expected, seconds):
    global deadline, patience
    for number, (stream, text) in enumerate(zip(streams, (given, ""))):
        stream.seek(0), stream.truncate(), stream.write(text.encode()), stream.seek(0)
        os.dup2(stream.fileno(), number)
    for name, text in ((input_name, given), (output_name, "")):
        if name:
            with open(name, "w") as file:
                file.write(text)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = output = open(1, "w", closefd=False)
    sys.setrecursionlimit(1000)
    names, has_ended = {"__name__": "__main__"}, False
    try:
        deadline, patience = time.process_time() + seconds, 2 * seconds + 0.1
        exec(source, names)
        for thread in threading.enumerate()[1:]:
            thread.join()
        has_ended = True
    except SystemExit as ending:
        has_ended = not ending.code
    except BaseException:
        pass
    deadline = patience = float("inf")
    if threading.active_count() > 1:
        os._exit(1)
    for stream in (sys.stdout, output):
        if not stream.closed:
            stream.flush()
    names.clear()
    with open(output_name or "host.out", errors="replace") as file:
        return has_ended and lines(file.read()) == lines(expected)


def lines(text):
    return [line.rstrip() for line in text.rstrip().split("\n")]


signal.signal(signal.SIGINT, interrupt)
_thread.start_new_thread(watch, ())
for source, first, stop in zip(fields, fields, fields):
    passed, began = 0, time.process_time()
    try:
        code = compile(source, "program.py", "exec")
    except SyntaxError:
        stop = first
    for test in tests[int(first) : int(stop)]:
        began = time.process_time()
        if not passes(code, *test):
            break
        passed += 1
    os.write(answers, b"%d %f\n" % (passed, time.process_time() - began))
os._exit(0)

"""Records a Python program's run from inside its own interpreter, which may be any from 2.7 on.

It logs a line for each new value, and for each stop a line that names values by their number.
`liftgui/debugger/python.py` passes the path of its settings as the last argument.
"""

import collections
import io
import itertools
import json
import os
import sys
import threading

with open(sys.argv.pop()) as settings_file:
    settings = json.load(settings_file)
log = io.open(settings["log"], "wb", 0)
stdout = os.dup(1)  # The program may close its own.
numbers, calls = {}, []
state = {"stops": 0, "loop": None, "in loop": 0, "raised": False}
KINDS = (
    (dict, "DICT"),
    (list, "ARRAY"),
    (bytearray, "ARRAY"),
    (tuple, "TUPLE"),
    ((set, frozenset), "SET"),
    (collections.deque, "QUEUE"),
)
QUEUES = {"Queue": "QUEUE", "LifoQueue": "STACK", "PriorityQueue": "HEAP"}


def plain(value, depth=0):
    if value is None or isinstance(value, bool):
        return {"word": repr(value)}
    if isinstance(value, int):
        return value if abs(value) < 10**100 else {"word": "a huge number"}
    if isinstance(value, float):
        return value if value - value == 0 else {"word": repr(value)}
    if isinstance(value, str):
        return value[:80]
    if depth > 2:
        return None
    kind = next((name for kinds, name in KINDS if isinstance(value, kinds)), None)
    if hasattr(value, "_fields") and kind:
        kind, value = "RECORD", dict(zip(value._fields, value))
    elif type(value).__name__ in QUEUES and hasattr(value, "queue"):
        kind, value = QUEUES[type(value).__name__], value.queue
    elif type(value).__module__ == "__main__" and hasattr(value, "__dict__") and not kind:
        kind, value = "RECORD", vars(value)
    if not kind:
        return None
    is_table = kind == "ARRAY" and (depth or (value and isinstance(value[0], list)))
    most = settings["columns" if is_table else "cells"]
    pairs = itertools.islice(value.items() if isinstance(value, dict) else enumerate(value), most)
    return [kind, [[plain(k, 1), plain(v, depth + 1)] for k, v in pairs], len(value) > most]


def described(names, owner):
    for name, value in list(names.items()):
        form = None if name.startswith("__") else plain(value)
        if form is not None:
            text = json.dumps(form)
            if text not in numbers:
                numbers[text] = len(numbers)
                log.write(("=" + text + "\n").encode())
            is_shared = isinstance(form, list) and not isinstance(value, (tuple, frozenset))
            yield name, [id(value)] if is_shared else [owner, name], numbers[text], owner == 0


def stop(frame, statement, entered=None):
    loop = None if statement is None else settings["loops"][statement]
    is_same_loop = loop is not None and loop == state["loop"]
    is_after_leap = state["in loop"] >= settings["filling"]
    if is_same_loop and is_after_leap:
        return
    state.update({"loop": loop, "in loop": state["in loop"] + 1 if is_same_loop else 0})
    variables = list(described(frame.f_globals, 0))
    if frame.f_code.co_name != "<module>":
        variables += described(frame.f_locals, len(calls))
    if not sys.stdout.closed:
        sys.stdout.flush()
    output = settings["output"]
    printed = os.fstat(stdout).st_size
    if output:
        printed = os.path.getsize(output) if os.path.exists(output) else 0
    record = statement, len(calls), variables, printed, entered, is_after_leap, state["raised"]
    state["raised"] = False
    log.write((json.dumps(record) + "\n").encode())
    state["stops"] += statement is not None
    if state["stops"] > settings["stops"]:
        os._exit(0)


def on_call(frame, event, _):
    code = frame.f_code
    is_implicit = code.co_name.startswith("<") or code.co_name == "__annotate__"
    is_function = code.co_flags & 1 and not is_implicit  # A class's body is none.
    is_statement = code.co_name == "<module>" or is_function
    if code.co_filename == settings["file"] and is_statement:
        calls.append(None)
        return on_event
    return None


def on_event(frame, event, _):
    statement, repeats = settings["lines"][min(frame.f_lineno or 0, len(settings["lines"]) - 1)]
    if event == "exception":
        state["raised"] = True
    elif event == "return":
        if calls[-1] is not None:
            stop(frame, None)
        calls.pop()
    elif event == "line" and (statement != calls[-1] or repeats == frame.f_lineno):
        is_call = calls[-1] is None and len(calls) > 1
        calls[-1] = statement
        heading = settings["lines"][frame.f_code.co_firstlineno][0]
        stop(frame, statement, heading if is_call else None)
    return on_event


threading.settrace(on_call)
sys.settrace(on_call)

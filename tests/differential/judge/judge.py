"""Runs Ognivo programs in CPython.

Usage: judge.py BATCH.json

The file lists programs with their input, and the answer on standard output lists what each one
did, twice over: as the model, rewritten to follow Ognivo's rules for numbers, and as plain Python.
"""

import ast
import json
import resource
import signal
import sys
import time
import traceback
import warnings
from typing import Any

from arithmetic import Arithmetic, OwnTrap
from census import constructs_in
from devices import Devices, Stop
from rewrite import rewrite

FILE_NAME = "<program>"

# Words of Python's error, and the trap that stands for it.
TRAPS = {
    "by zero": "division by zero",
    "index out of range": "index out of range",
    "negative shift": "negative shift count",
    "must not be zero": "the step of a range is 0",
    "empty range": "a random number needs 1 to 256 values to choose from",
    "empty": "min or max of no items",
    "invalid literal for int": "int of a character that is not a digit",
    "expected a character": "a text is not one character",
    "values to unpack": "wrong number of values to unpack",
}

# Without wrapping, a loop may never end and a number may grow without bound.
PLAIN_SECONDS = 0.03
MOST_MEMORY = 400 << 20


def cause_of(error: Exception) -> str:
    if isinstance(error, OwnTrap):
        return str(error)
    if isinstance(error, AssertionError):
        return ": ".join(["assertion failed", *error.args])
    known = (cause for words, cause in TRAPS.items() if words in str(error))
    return next(known, f"{type(error).__name__} ({error})")


def keep_stores_in_order(tree: ast.Module) -> None:
    """Debian 12's CPython 3.11.2 leaves x in a after `a, a = x, y` (python/cpython#104615). It does
    not if the tuple is really built."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Assign) and isinstance(node.value, ast.Tuple):
            built = ast.Tuple([ast.Starred(node.value, ast.Load())], ast.Load())
            node.value = ast.copy_location(built, node.value)
    ast.fix_missing_locations(tree)


def execute(tree: ast.Module, devices: Devices, names: dict[str, Any],
            seconds: float = 0) -> dict[str, Any]:
    keep_stores_in_order(tree)
    code = compile(tree, FILE_NAME, "exec", optimize=0)
    scope = {"__name__": "__main__", "__builtins__": devices.builtins() | names}
    ending: dict[str, Any] = {"status": "halted", "trap": "", "is_own_trap": False}
    try:
        try:
            signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
            exec(code, scope)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    except Stop as stop:
        ending["status"] = stop.args[0]
    except RecursionError:
        ending["status"] = "stack-overflow"
    except (MemoryError, OverflowError):
        ending["status"] = "cycle-limit"
    except Exception as error:
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__)
                 if frame.f_code.co_filename == FILE_NAME]
        ending = {"status": "trap", "trap": f"{cause_of(error)} on line {lines[-1]}",
                  "is_own_trap": isinstance(error, OwnTrap)}
    return ending | {"output": devices.output.getvalue(), "screen": devices.screen,
                     "events": devices.events}


def judge(request: dict[str, Any]) -> dict[str, Any]:
    tree = ast.parse(request["source"], FILE_NAME)
    constructs = sorted(constructs_in(tree))
    arithmetic = Arithmetic()
    devices = Devices(request, tree, on_store=arithmetic.wrap)
    rewritten = rewrite(tree)
    start = time.process_time()
    model = execute(rewritten, devices, arithmetic.helpers())
    seconds = PLAIN_SECONDS + 2 * (time.process_time() - start)

    # Once plain Python has done more than the model did, a comparison has all that it needs.
    devices = Devices(request, tree, on_store=lambda row: row % 256)
    devices.stop_after(len(model["events"]), len(model["output"]))
    plain = execute(tree, devices, {}, seconds)
    if plain["is_own_trap"]:  # Python would go on, with random numbers that no device gives.
        plain |= {"status": "cycle-limit", "trap": ""}
    read_unassigned = plain["trap"].startswith(("NameError", "UnboundLocalError"))
    return {"model": model, "plain": plain, "constructs": constructs,
            "has_wrapped": arithmetic.has_wrapped or read_unassigned}


def on_timer(*_: object) -> None:
    raise Stop("cycle-limit")


def main() -> None:
    warnings.simplefilter("ignore")
    signal.signal(signal.SIGVTALRM, on_timer)
    resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    with open(sys.argv[1], encoding="utf-8") as batch:
        print(json.dumps([judge(request) for request in json.load(batch)]))


if __name__ == "__main__":
    main()

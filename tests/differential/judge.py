"""Runs Ognivo programs as Python, with every operation taken modulo 256.

Usage: judge.py BATCH.json

The file lists programs with their input, and the answer on standard output lists what each one
did. Only the wrapping and the zeroing of variables are added here: precedence, scoping, the
order of evaluation, range and print are CPython's own.
"""

import ast
import functools
import io
import json
import sys
import traceback
import warnings
from typing import Any

FILE_NAME = "<program>"
TRAPS = {
    ZeroDivisionError: "division by zero",
    IndexError: "index out of range",
    AssertionError: "assertion failed",
}


class Stop(Exception):
    """Ends a run with the status that is its argument."""


class Wrapping:
    """Stands in for a list in `a[i] += x`, and wraps what is stored."""

    def __init__(self, items: list[int]) -> None:
        self.items = items

    def __getitem__(self, index: int) -> int:
        return self.items[index]

    def __setitem__(self, index: int, value: int) -> None:
        self.items[index] = value % 256


def is_negative_literal(node: ast.expr) -> bool:
    return (isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.USub)
            and isinstance(node.operand, ast.Constant))


def is_list(node: ast.expr) -> bool:
    if isinstance(node, ast.BinOp):
        return is_list(node.left) or is_list(node.right)
    return isinstance(node, ast.List)


def assigned_names(tree: ast.AST) -> set[str]:
    return {node.id for node in ast.walk(tree)
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}


class ToBytes(ast.NodeTransformer):
    """Rewrites a program so that its values are bytes."""

    def wrap(self, node: ast.expr) -> ast.expr:
        self.generic_visit(node)
        if is_list(node):
            return node
        return ast.copy_location(ast.BinOp(node, ast.Mod(), ast.Constant(256)), node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        return self.wrap(node)

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        return self.wrap(node)

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        return self.wrap(node)

    def visit_Constant(self, node: ast.Constant) -> ast.expr:
        return self.wrap(node) if isinstance(node.value, bool) else node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        return node if is_negative_literal(node.slice) else self.generic_visit(node)

    def visit_Call(self, node: ast.Call) -> ast.AST:
        counts_down = (isinstance(node.func, ast.Name) and node.func.id == "range"
                       and len(node.args) == 3 and is_negative_literal(node.args[2]))
        if not counts_down:
            return self.generic_visit(node)
        node.args[0] = self.visit(node.args[0])
        if ast.unparse(node.args[1]) != "-1":
            node.args[1] = self.visit(node.args[1])
        return node

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        if isinstance(node.target, ast.Subscript):
            node.target.value = ast.Call(ast.Name("<wrapping>", ast.Load()),
                                         [node.target.value], [])
            return [node]
        return [node, ast.AugAssign(node.target, ast.Mod(), ast.Constant(256))]

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        self.generic_visit(node)
        others = {name for inner in ast.walk(node) if isinstance(inner, ast.Global)
                  for name in inner.names} | {parameter.arg for parameter in node.args.args}
        for name in sorted(assigned_names(node) - others):
            node.body.insert(0, ast.Assign([ast.Name(name, ast.Store())], ast.Constant(0)))
        return node


class Devices:
    """The built-in functions that Python lacks."""

    def __init__(self, request: dict[str, Any]) -> None:
        self.request = request
        self.input = iter(request["input"])
        self.state: int = request["seed"]
        self.screen = [0] * 8
        self.frames: list[dict[str, Any]] = []

    def read(self) -> int:
        number: int | None = next(self.input, None)
        if number is None:
            raise Stop("input-exhausted")
        return number

    def keys(self) -> int:
        held: list[int] = self.request["keys"]
        return held[len(self.frames)] if len(self.frames) < len(held) else 0

    def random(self) -> int:
        self.state = (self.state * 1664525 + 1013904223) % 2**32
        return self.state >> 24

    def frame(self, ticks: int) -> None:
        self.frames.append({"ticks": ticks, "screen": list(self.screen)})
        if len(self.frames) == self.request["max_frames"]:
            raise Stop("frame-limit")

    def plot(self, x: int, y: int) -> None:
        self.screen[y % 8] |= 128 >> x % 8

    def unplot(self, x: int, y: int) -> None:
        self.screen[y % 8] &= ~(128 >> x % 8)

    def pixel(self, x: int, y: int) -> int:
        return self.screen[y % 8] >> 7 - x % 8 & 1

    def clear(self) -> None:
        self.screen[:] = [0] * 8


def run(request: dict[str, Any]) -> dict[str, Any]:
    devices = Devices(request)
    output = io.StringIO(newline="")
    builtins: dict[str, Any] = {
        "print": functools.partial(print, file=output), "<wrapping>": Wrapping,
        "range": range, "len": len, "ord": ord, "min": min, "max": max, "int": int,
    }
    for name in ("read", "keys", "random", "frame", "plot", "unplot", "pixel", "clear", "screen"):
        builtins[name] = getattr(devices, name)

    tree = ast.parse(request["source"], FILE_NAME)
    variables: dict[str, Any] = dict.fromkeys(assigned_names(tree) - set(builtins), 0)
    code = compile(ast.fix_missing_locations(ToBytes().visit(tree)), FILE_NAME, "exec", optimize=0)
    status, trap = "halted", ""
    try:
        exec(code, variables | {"__builtins__": builtins})
    except Stop as stop:
        status = stop.args[0]
    except RecursionError:
        status = "stack-overflow"
    except tuple(TRAPS) as error:
        lines = [line for frame, line in traceback.walk_tb(error.__traceback__)
                 if frame.f_code.co_filename == FILE_NAME]
        status, trap = "trap", f"{TRAPS[type(error)]} on line {lines[-1]}"
    return {"status": status, "trap": trap, "output": output.getvalue(),
            "screen": devices.screen, "frames": devices.frames}


def main() -> None:
    warnings.simplefilter("ignore")
    with open(sys.argv[1], encoding="utf-8") as batch:
        print(json.dumps([run(request) for request in json.load(batch)]))


if __name__ == "__main__":
    main()

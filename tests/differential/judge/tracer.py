"""Traces Ognivo programs in CPython.

Usage: tracer.py BATCH.json

The file is as for judge.py. The answer lists, for each program, the lines at which `sys.settrace`
stops in its model, with the calls in progress and their variables.

Versions of CPython trace the inside of a statement differently, so that is left out: a statement is
one stop, on its first line, however many lines and comprehensions it has.
"""

import ast
import json
import sys
import warnings
from collections.abc import Iterator
from types import FrameType
from typing import Any

from arithmetic import Arithmetic, Unassigned
from devices import Devices, Stop
from judge import FILE_NAME, execute
from rewrite import rewrite
from scopes import own_nodes

TOP_LEVEL = "<module>"


class WithoutInlining(ast.NodeTransformer):
    """From 3.12 on, a comprehension keeps its variables in its function's frame. A generator never
    does."""

    def visit_ListComp(self, node: ast.ListComp) -> ast.expr:
        self.generic_visit(node)
        items = ast.Starred(ast.GeneratorExp(node.elt, node.generators), ast.Load())
        return ast.copy_location(ast.List([items], ast.Load()), node)


def first_lines(scope: ast.AST) -> dict[int, int]:
    """For each line of the scope, the line on which its statement starts. `def` and `pass` are no
    stops."""
    firsts: dict[int, int] = {}
    for node in own_nodes(scope):
        if isinstance(node, ast.stmt) and not isinstance(node, (ast.FunctionDef, ast.Pass)):
            body = getattr(node, "body", None)
            last = max(node.lineno, body[0].lineno - 1) if body else node.end_lineno or 0
            for line in range(node.lineno, last + 1):
                firsts.setdefault(line, node.lineno)
    return firsts


def text_of(value: Any) -> str:
    """Truth values are numbers here, and tuples are lists."""
    if isinstance(value, (list, tuple)):
        return f"[{', '.join(map(text_of, value))}]"
    return f'"{value}"' if isinstance(value, str) else str(int(value))


def variables_of(frame: FrameType) -> dict[str, str]:
    return {name: text_of(value) for name, value in frame.f_locals.items()
            if name.isidentifier() and name not in ("__name__", "__doc__")
            and isinstance(value, (int, str, list, tuple)) and not isinstance(value, Unassigned)}


class Tracer:
    def __init__(self, tree: ast.Module, most_events: int) -> None:
        self.first_lines = {node.name: first_lines(node) for node in tree.body
                            if isinstance(node, ast.FunctionDef)} | {TOP_LEVEL: first_lines(tree)}
        self.events_left = most_events
        self.latest: dict[FrameType, int] = {}
        self.stops: list[list[dict[str, Any]]] = []

    def is_of_program(self, frame: FrameType) -> bool:
        return frame.f_code.co_filename == FILE_NAME and frame.f_code.co_name in self.first_lines

    def calls(self, frame: FrameType | None) -> Iterator[dict[str, Any]]:
        while frame:
            if self.is_of_program(frame):
                name = frame.f_code.co_name
                yield {"function": "" if name == TOP_LEVEL else name, "line": self.latest[frame],
                       "variables": variables_of(frame)}
            frame = frame.f_back

    def __call__(self, frame: FrameType, event: str, _: object) -> "Tracer | None":
        if not self.is_of_program(frame):
            return None
        if event == "line":
            self.events_left -= 1
            if self.events_left < 0:
                raise Stop("cycle-limit")
            line = self.first_lines[frame.f_code.co_name].get(frame.f_lineno)
            if line and line != self.latest.get(frame):
                self.latest[frame] = line
                self.stops.append(list(self.calls(frame)))
        return self


def name_assigned_by(node: ast.stmt) -> str:
    match node:
        case ast.Assign([ast.Name(name)]) | ast.AnnAssign(ast.Name(name)):
            return name
    return ""


def statements_in(tree: ast.Module, firsts: dict[int, int]) -> Iterator[dict[str, Any]]:
    for node in ast.walk(tree):
        if not isinstance(node, ast.stmt) or node.lineno not in firsts:
            continue
        is_loop = isinstance(node, (ast.For, ast.While))
        yield {
            "line": node.lineno,
            "last_line": max(line for line, first in firsts.items()
                             if first == firsts[node.lineno]),
            "end_of_loop": getattr(node, "body")[-1].end_lineno if is_loop else 0,
            "is_endless": isinstance(node, ast.While) and isinstance(node.test, ast.Constant),
            "is_jump": isinstance(node, (ast.Break, ast.Continue, ast.Return)),
            "assigned": name_assigned_by(node),
        }


def trace(request: dict[str, Any], most_events: int = 400) -> dict[str, Any]:
    tree = ast.parse(request["source"], FILE_NAME)
    tracer = Tracer(tree, most_events)
    firsts = {line: first for lines in tracer.first_lines.values() for line, first in lines.items()}
    statements = list(statements_in(tree, firsts))
    arithmetic = Arithmetic()
    devices = Devices(request, tree, on_store=arithmetic.wrap)
    model = ast.fix_missing_locations(WithoutInlining().visit(rewrite(tree)))
    sys.settrace(tracer)
    try:
        status = execute(model, devices, arithmetic.helpers())["status"]
    finally:
        sys.settrace(None)
    return {"statements": statements, "stops": tracer.stops,
            "is_whole": status not in ("cycle-limit", "stack-overflow")}


def main() -> None:
    warnings.simplefilter("ignore")
    with open(sys.argv[1], encoding="utf-8") as batch:
        print(json.dumps([trace(request) for request in json.load(batch)]))


if __name__ == "__main__":
    main()

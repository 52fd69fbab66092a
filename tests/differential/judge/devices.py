"""The machine's devices, as the built-in functions and modules that a program may use."""

import ast
import builtins
import io
import sys
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

from arithmetic import OwnTrap


class Stop(BaseException):
    """Ends a run with the status that is its argument."""


class Screen(list[int]):
    """Its rows are hardware, and so bytes even for plain Python."""

    def __init__(self, on_store: Callable[[int], int]) -> None:
        super().__init__([0] * 8)
        self.on_store = on_store

    def __setitem__(self, index: Any, row: Any) -> None:
        super().__setitem__(index, int(self.on_store(row)))


class Line:
    """What `input()` gives: as many numbers as the program takes from it."""

    def __init__(self, read: Callable[[], int], count: int) -> None:
        self.read = read
        self.count = count

    def __int__(self) -> int:
        return self.read()

    def strip(self) -> "Line":
        return self

    def split(self) -> list[str]:
        return [str(self.read()) for _ in range(self.count)]


class Devices:
    def __init__(self, request: dict[str, Any], tree: ast.Module,
                 on_store: Callable[[int], int]) -> None:
        self.request = request
        self.tree = tree
        self.numbers = iter(request["input"])
        self.state: int = request["seed"]
        self.frames = 0
        self.screen = Screen(on_store)
        self.output = io.StringIO(newline="")
        self.events: list[list[Any]] = []  # A port's name, its value, and at a frame the screen.
        self.most_events = self.most_output = sys.maxsize

    def stop_after(self, events: int, output: int) -> None:
        self.most_events, self.most_output = events, output

    def builtins(self) -> dict[str, Any]:
        own = "print input read keys random frame plot unplot pixel clear screen".split()
        return (vars(builtins) | {name: getattr(self, name) for name in own}
                | dict.fromkeys(["u8", "i8", "i16", "u16"], int) | {"__import__": self.module})

    def module(self, name: str, *_: object) -> object:
        chance = SimpleNamespace(randint=self.randint, randrange=self.randrange)
        return {"random": chance, "iskra": SimpleNamespace()}[name]

    def record(self, port: str, value: int, *screen: list[int]) -> int:
        self.events.append([port, value, *screen])
        if len(self.events) > self.most_events:
            raise Stop("cycle-limit")
        return value

    def print(self, *values: object, **options: Any) -> None:
        print(*values, **options, file=self.output)
        if self.output.tell() > self.most_output:
            raise Stop("cycle-limit")

    def input(self, prompt: str = "") -> Line:
        self.print(prompt, end="")
        line = sys._getframe(1).f_lineno
        counts = (len(node.targets[0].elts) for node in ast.walk(self.tree)
                  if isinstance(node, ast.Assign) and node.lineno == line
                  and isinstance(node.targets[0], (ast.Tuple, ast.List)))
        return Line(self.read, next(counts, 1))

    def read(self) -> int:
        number: int | None = next(self.numbers, None)
        if number is None:
            raise Stop("input-exhausted")
        return self.record("IN", number)

    def keys(self) -> int:
        held: list[int] = self.request["keys"]
        return self.record("KEYS", held[self.frames] if self.frames < len(held) else 0)

    def random(self) -> int:
        self.state = (self.state * 1664525 + 1013904223) % 2**32
        return self.record("RANDOM", self.state >> 24)

    def randint(self, low: int, high: int) -> int:
        if high < low:
            raise ValueError("empty range")
        if high - low >= 256:
            raise OwnTrap("a random number needs 1 to 256 values to choose from")
        return low + self.random() % (high - low + 1)

    def randrange(self, *bounds: int) -> int:
        choices = range(*bounds)
        return choices[self.randint(0, len(choices) - 1)]

    def frame(self, ticks: int) -> None:
        self.record("FRAME", int(self.screen.on_store(ticks)), list(self.screen))
        self.frames += 1
        if self.frames == self.request["max_frames"]:
            raise Stop("frame-limit")

    def plot(self, x: int, y: int) -> None:
        self.screen[y % 8] |= 128 >> x % 8

    def unplot(self, x: int, y: int) -> None:
        self.screen[y % 8] &= ~(128 >> x % 8)

    def pixel(self, x: int, y: int) -> int:
        return self.screen[y % 8] >> 7 - x % 8 & 1

    def clear(self) -> None:
        for y in range(8):
            self.screen[y] = 0

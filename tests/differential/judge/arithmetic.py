"""What a rewritten program calls: the wrapping, and the checks that Python does not make."""

from collections.abc import Iterable, Iterator
from typing import Any

RANGES = {
    "u8": range(256), "i8": range(-128, 128), "i16": range(-32768, 32768), "u16": range(65536),
    "exact": range(-32768, 65536),
}

# The name of a range, or one for each item of a tuple.
Limits = str | tuple["Limits", ...]


class OwnTrap(Exception):
    """A trap where Python would go on. Its argument is the cause."""


class Unassigned(int):
    """The 0 that a variable has until the program assigns it."""


class Arithmetic:
    def __init__(self) -> None:
        self.has_wrapped = False

    def helpers(self) -> dict[str, Any]:
        """Under names that no program can spell."""
        names = "wrap check store handed index power total character".split()
        return {f"<{name}>": getattr(self, name) for name in names} | {"<zero>": Unassigned()}

    def wrap(self, value: Any) -> Any:
        """Leaves truth values, texts and tables as they are."""
        if not isinstance(value, int) or 0 <= value <= 255:
            return value
        self.has_wrapped = True
        return value % 256

    def check(self, value: Any, limits: Limits = "exact") -> Any:
        if isinstance(limits, tuple):
            return tuple(self.check(item, limits[min(i, len(limits) - 1)])
                         for i, item in enumerate(value))
        if isinstance(value, int) and value not in RANGES[limits]:
            raise OwnTrap("overflow")
        return value

    def store(self, value: Any, limits: Limits) -> Any:
        if isinstance(limits, tuple):
            return tuple(self.store(item, limits[min(i, len(limits) - 1)])
                         for i, item in enumerate(value))
        return self.wrap(value) if limits == "u8" else self.check(value, limits)

    def handed(self, sequence: Iterable[Any], limits: Limits) -> Iterator[Any]:
        """A loop never wraps what it hands to its variables."""
        return (self.check(item, limits) for item in sequence)

    def index(self, index: int) -> int:
        if index < 0:
            raise OwnTrap("index out of range")
        return index

    def power(self, base: int, exponent: int) -> int:
        if exponent < 0:
            raise OwnTrap("negative exponent")
        return int(base ** exponent)

    def total(self, limits: Limits, items: Iterable[int], start: int = 0) -> int:
        for item in items:
            start = self.store(start + item, limits)
        return start

    def character(self, code: int) -> str:
        if not 0 <= code <= 127:
            raise OwnTrap("chr of a number outside 0 to 127")
        return chr(code)

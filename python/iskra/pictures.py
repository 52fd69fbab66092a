"""The screen, which can draw itself."""
from collections.abc import Iterable
from typing import Any

SIZE = 8


class Screen(list[int]):
    """The 8 rows from the top. Bit 7 is a row's leftmost pixel."""

    def __init__(self, rows: Iterable[int] = bytes(SIZE)) -> None:
        super().__init__(rows)

    def __setitem__(self, y: Any, row: Any) -> None:
        """A row is a byte, even where Python's numbers are not."""
        super().__setitem__(y, row % 256)

    def pixel(self, x: int, y: int) -> int:
        """1 if it is lit, or else 0. The coordinates are taken modulo 8."""
        return self[y % SIZE] >> (SIZE - 1 - x % SIZE) & 1

    def __str__(self) -> str:
        """8 lines of `.` and `#`, as in a cases file."""
        return "\n".join("".join(".#"[self.pixel(x, y)] for x in range(SIZE)) for y in range(SIZE))

    def _repr_svg_(self) -> str:
        """What a notebook shows."""
        lamps = "".join(
            f'<rect x="{x * 20 + 3}" y="{y * 20 + 3}" width="18" height="18" rx="3" '
            f'fill="{"#ffb000" if self.pixel(x, y) else "#33302b"}"/>'
            for y in range(SIZE) for x in range(SIZE))
        return ('<svg xmlns="http://www.w3.org/2000/svg" width="164" height="164">'
                f'<rect width="164" height="164" rx="5" fill="#161512"/>{lamps}</svg>')

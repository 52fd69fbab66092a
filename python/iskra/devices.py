"""Ognivo's built-ins for CPython. Numbers are Python's own here, so nothing wraps."""
import atexit
import random as pythons_random
import sys
import time
from collections import deque
from typing import TypeAlias

from . import _core
from .pictures import SIZE, Screen

u8: TypeAlias = int
i8: TypeAlias = int
i16: TypeAlias = int
u16: TypeAlias = int

screen = Screen()
_unread: deque[str] = deque()


def read() -> int:
    """Gives the next number of standard input. Commas or white space stand between them."""
    while not _unread:
        _unread.extend(input().replace(",", " ").split())
    return _core.to_byte(int(_unread.popleft()))


def plot(x: int, y: int) -> None:
    """Lights a pixel. The coordinates are taken modulo 8."""
    screen[y % SIZE] |= 0x80 >> x % SIZE


def unplot(x: int, y: int) -> None:
    """Puts out a pixel. The coordinates are taken modulo 8."""
    screen[y % SIZE] &= ~(0x80 >> x % SIZE)


def pixel(x: int, y: int) -> int:
    """Gives 1 if the pixel is lit, or else 0."""
    return screen.pixel(x, y)


def clear() -> None:
    """Puts out every pixel."""
    for y in range(SIZE):
        screen[y] = 0


def keys() -> int:
    """Gives the sum of the keys held, which under CPython is always 0."""
    return 0


def frame(n: int) -> None:
    """On a terminal, shows the finished picture for n/60 s."""
    if sys.stdout.isatty():
        print(screen, end="\n\n", flush=True)
        time.sleep(n % 256 / 60)


class _Random:
    """Also stands for the module of that name, which `from iskra import *` may replace."""

    randint = staticmethod(pythons_random.randint)
    randrange = staticmethod(pythons_random.randrange)

    def __init__(self) -> None:
        self._state = 0

    def __call__(self) -> int:
        """Gives a random number from 0 to 255: the same ones as the machine with the seed 0."""
        value, self._state = _core.next_random(self._state)
        return value


random = _Random()


@atexit.register
def _show_last_picture() -> None:
    if any(screen) and sys.stdout.isatty():
        print(screen)

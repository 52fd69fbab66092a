"""Assemble, compile and run programs for Iskra-8.

    image = iskra.assemble("LD R0, [IN]\\nINC R0\\nST R0, [OUT]\\nHLT")
    assert image.run(input=[41]).output == "42\\n"

`from iskra import *` gives only Ognivo's built-ins, with which CPython can run an Ognivo file.
"""
# flake8: noqa: F401
from . import _core
from ._core import set_language as set_language
from .building import BuildError as BuildError
from .building import Comparison as Comparison
from .building import Diagnostic as Diagnostic
from .building import Image as Image
from .building import assemble as assemble
from .building import compile as compile
from .building import parse as parse
from .building import stage as stage
from .devices import clear, frame, i8, i16, keys, pixel, plot, random, read, screen, u8, u16, unplot
from .pictures import Screen as Screen
from .running import Run as Run

__version__ = _core.VERSION
__all__ = ["clear", "frame", "i8", "i16", "keys", "pixel", "plot", "random", "read", "screen",
           "u8", "u16", "unplot"]

"""From a text to an image."""
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from . import _core
from .running import Run, bytes_of


@dataclass(frozen=True)
class Diagnostic:
    severity: str  # "error" or "warning"
    file: str
    line: int  # These two count from 1, and are 0 for the file as a whole.
    column: int
    message: str
    hint: str
    text: str  # All of it, as the commands print it.

    def __str__(self) -> str:
        return self.text


class BuildError(Exception):
    """A source has mistakes. `diagnostics` has them, and any warnings."""

    def __init__(self, diagnostics: list[Diagnostic]) -> None:
        super().__init__(diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "".join(map(str, self.diagnostics)).rstrip("\n")


@dataclass(frozen=True)
class Comparison:
    """True if no input differs. The cycles are known only then."""

    input: list[int] | None = None  # The first that differs.
    failure: str = ""
    mean_cycles: float | None = None
    worst_cycles: int | None = None
    worst_input: list[int] | None = None

    def __bool__(self) -> bool:
        return self.input is None


class Image:
    """A built program. `bytes(image)` is its `.bin` file."""

    def __init__(self, build: _core.Build) -> None:
        self._build = build
        self.size = build.size()
        self.symbols = build.symbols()
        self.warnings = _diagnostics_of(build)

    @classmethod
    def from_bytes(cls, image: bytes) -> "Image":
        return cls(_core.Build.from_bytes(bytes(image)))

    def __bytes__(self) -> bytes:
        return self._build.image()

    def stage(self, name: str) -> str:
        """What `ognivo --emit` prints. Of assembly, "asm" is the disassembly."""
        return self._build.stage(name)

    def start(self, input: Iterable[int] = (), *, keys: Iterable[int] = (), seed: int = 0,
              max_frames: int = 0, set: Mapping[str, int | Iterable[int]] = {}) -> Run:
        """The machine at reset, but for the registers and labels in `set`."""
        machine = _core.Machine(self._build, bytes_of(input), bytes_of(keys), seed, max_frames)
        run = Run(machine, self.symbols)
        for place, value in set.items():
            run[place] = value
        return run

    def run(self, input: Iterable[int] = (), *, keys: Iterable[int] = (), seed: int = 0,
            max_frames: int = 0, set: Mapping[str, int | Iterable[int]] = {},
            max_cycles: int = _core.DEFAULT_MAX_CYCLES) -> Run:
        """A whole run. A fault raises nothing: see its `status` and `error`."""
        run = self.start(input, keys=keys, seed=seed, max_frames=max_frames, set=set)
        return run.resume(max_cycles)

    def check(self, reference: "Image", inputs: int | Iterable[range], *, compare: str = "exact",
              max_cycles: int = 1_000_000) -> Comparison:
        """Compares output, screen and status with the reference's, on every input.

        `inputs` is how many bytes the programs read, or a range for each.
        """
        ranges = [range(256)] * inputs if isinstance(inputs, int) else inputs
        ends = [(each.start, each.stop - 1) if isinstance(each, range) and each.step == 1
                else (0, -1) for each in ranges]  # The core refuses that.
        numbers, failure, mean, worst = _core.compare(
            self._build, reference._build, _core.Inputs(ends), compare, max_cycles)
        if failure:
            return Comparison(numbers, failure)
        return Comparison(mean_cycles=mean, worst_cycles=worst, worst_input=numbers)

    def __repr__(self) -> str:
        return f"<iskra.Image size={self.size}>"


def assemble(source: str, *, includes: Mapping[str, str] = {}) -> Image:
    """`includes` are the texts that `.include` can name. No file is read."""
    options = _core.Options(None, [], "full", False)
    return Image(_built({"program.asm": source}, includes, options, "listing"))


def compile(source: str, level: str | None = None, *, enable: Sequence[str] = (), std: str = "full",
            unchecked: bool = False, link: str = "", includes: Mapping[str, str] = {}) -> Image:
    """Compiles Ognivo, by default at "O2". `link` is assembly with routines that it declares."""
    sources = {"program.py": source} | ({"link.asm": link} if link else {})
    return Image(_built(sources, includes, _core.Options(level, enable, std, unchecked), "listing"))


def stage(source: str, name: str, level: str | None = None, *, enable: Sequence[str] = (),
          std: str = "full", unchecked: bool = False) -> str:
    """What `ognivo --emit` prints. The later stages do not run, so the program need not fit."""
    options = _core.Options(level, enable, std, unchecked)
    return _built({"program.py": source}, {}, options, name).stage(name)


def parse(source: str) -> list[Any]:
    """The statements as the course's tuples: `x = x + 1` is `("=", "x", ("+", "x", 1))`."""
    options = _core.Options(None, [], "full", False)
    return _core.tree(_built({"program.py": source}, {}, options, "ast"))


def _built(sources: dict[str, str], includes: Mapping[str, str], options: _core.Options,
           last_stage: str) -> _core.Build:
    build = _core.Build({**includes, **sources}, list(sources), options, last_stage)
    diagnostics = _diagnostics_of(build)
    if any(diagnostic.severity == "error" for diagnostic in diagnostics):
        raise BuildError(diagnostics)
    return build


def _diagnostics_of(build: _core.Build) -> list[Diagnostic]:
    return [Diagnostic(*fields) for fields in build.diagnostics()]

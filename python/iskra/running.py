"""A program on the machine."""
import re
from collections.abc import Iterable, Mapping

from . import _core
from .pictures import SIZE, Screen

_SCREEN = 0xF0


class Run:
    """The machine as it stands: at its end after `Image.run`, or at reset after `Image.start`.

    `run["R1"]`, `run["v_a"]` and `run[0x20]` read or set a register, a label's byte or an address.
    """

    def __init__(self, machine: _core.Machine, symbols: Mapping[str, int]) -> None:
        self._machine = machine
        self._symbols = symbols

    def step(self) -> bool:
        """Runs one instruction, and says whether there are more to run."""
        self._machine.step()
        return self.status == "running"

    def resume(self, max_cycles: int = _core.DEFAULT_MAX_CYCLES) -> "Run":
        """Runs until it stops, or has taken `max_cycles` since reset; 0 is for no limit."""
        self._machine.resume(max_cycles)
        return self

    @property
    def status(self) -> str:
        """"running", "halted", "frame-limit", "cycle-limit", "output-limit", or a fault."""
        return self._machine.status()

    @property
    def error(self) -> str:
        """Where and why it stopped, unless it ended well or has not ended."""
        return self._machine.stop()

    @property
    def output(self) -> str:
        return self._machine.output()

    @property
    def cycles(self) -> int:
        return self._machine.cycles()

    @property
    def registers(self) -> list[int]:
        return self._machine.cpu().registers

    @property
    def flags(self) -> dict[str, bool]:
        cpu = self._machine.cpu()
        return {"z": cpu.z, "c": cpu.c, "n": cpu.n}

    @property
    def pc(self) -> int:
        return self._machine.cpu().pc

    @property
    def sp(self) -> int:
        return self._machine.cpu().sp

    @property
    def instruction(self) -> str:
        """The one at `pc`, as assembly."""
        return self._machine.instruction()

    @property
    def memory(self) -> bytes:
        return self._machine.memory()

    @property
    def screen(self) -> Screen:
        return Screen(self.memory[_SCREEN:_SCREEN + SIZE])

    def __getitem__(self, place: str | int) -> int:
        number = _register_named(place)
        return self.memory[self._address_of(place)] if number is None else self.registers[number]

    def __setitem__(self, place: str | int, value: int | Iterable[int]) -> None:
        """Several values go to the bytes from a label or an address on."""
        number = _register_named(place)
        if number is not None:
            self._machine.set_register(number, _core.to_byte(value))  # type: ignore[arg-type]
            return
        values = bytes_of(value if isinstance(value, Iterable) else [value])
        for address, byte in enumerate(values, self._address_of(place)):
            self._machine.store(address, byte)

    def _address_of(self, place: str | int) -> int:
        return self._symbols[place] if isinstance(place, str) else _core.to_byte(place)

    def __repr__(self) -> str:
        return f"<iskra.Run {self.status} cycles={self.cycles} output={self.output[:80]!r}>"


def bytes_of(values: Iterable[int]) -> list[int]:
    return [_core.to_byte(value) for value in values]


def _register_named(place: str | int) -> int | None:
    return int(place[1]) if isinstance(place, str) and re.fullmatch("[Rr][0-3]", place) else None

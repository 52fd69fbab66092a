"""A class of any size with the usual mess, as a learning system exports it, and its right rows."""
import io
import unicodedata
import zipfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

SECRET_INPUT, SECRET_NAME = "217", "far apart"
CASES = f"""
file = "max.asm"
max_bytes = 40
forbid = ["__mul"]

[[case]]
input = [9, 3]
output = "9\\n"

[[case]]
input = [3, 9]
output = "9\\n"
points = 1.5
hint = "What if the second is larger?"

[[case]]
name = "{SECRET_NAME}"
input = [{SECRET_INPUT}, 1]
output = "{SECRET_INPUT}\\n"
points = 2.5
hidden = true

[against]
reference = "max.py"
inputs = [[0, 63], [0, 63]]
points = 5
"""
REFERENCE = "print(max(read(), read()))\n"
READ = "LD R0, [IN]\nLD R1, [IN]\n"
END = "JC done\nMOV R0, R1\ndone: ST R0, [OUT]\nHLT\n"
RIGHT = READ + "CMP R1, R0\n" + END
BY_SIGN = READ + "MOV R2, R1\nSUB R2, R0\nSHL R2\n" + END

Files = dict[str, str | bytes]


class RawName(zipfile.ZipInfo):
    """Is stored in any encoding, without the flag that says UTF-8."""

    encoding = "utf-8"

    def _encodeFilenameFlags(self) -> tuple[bytes, int]:
        return self.filename.encode(self.encoding), self.flag_bits


def zipped(files: Mapping[Any, str | bytes], encoding: str | None = None) -> bytes:
    """A key is a name, or a `ZipInfo`."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, contents in files.items():
            if encoding and isinstance(name, str):
                name = RawName(name)
                name.encoding = encoding
            archive.writestr(name, contents, zipfile.ZIP_DEFLATED, compresslevel=1)
    return stream.getvalue()


@dataclass(frozen=True)
class Habit:
    files: Files
    verdict: str
    score: float = 0
    taken: str | None = "max.asm"


HABITS = [
    Habit({"max.asm": RIGHT}, "pass", 10),
    Habit({"дз 1/решение/MAX.ASM": RIGHT, "дз 1/old.asm": "HLT"}, "pass", 10,
          "дз 1/решение/MAX.ASM"),
    Habit({"задача.py": REFERENCE, "отчёт.docx": b"PK"}, "pass", 10, "задача.py"),
    Habit({"max.asm.txt": b"\xef\xbb\xbf" + RIGHT.replace("\n", "\r\n").encode()}, "pass", 10,
          "max.asm.txt"),
    Habit({"hw.zip": zipped({"Мой/max.asm": '.include "Lib\\\\Read.inc"\nCMP R1, R0\n' + END,
                             "Мой/lib/read.inc": READ}, "cp866")},
          "pass", 10, "hw.zip/Мой/max.asm"),
    Habit({"hw.zip": zipped({unicodedata.normalize("NFD", "мой.asm"): RIGHT, ".DS_Store": b"\0",
                             "__MACOSX/._мой.asm": b"\0\5"}, "utf-8")},
          "pass", 10, "hw.zip/мой.asm"),
    Habit({"max.asm": BY_SIGN}, "fail", 7.5),
    Habit({"max.asm": "LD R0, [IN]\nST R0, [OUT]\nHLT"}, "fail", 3.5),
    Habit({"max.asm": RIGHT.replace("ST R0, [OUT]", "ST R0, [DIGITS]")}, "fail"),
    Habit({"max.asm": "again: JMP again"}, "fail"),
    Habit({"max.asm": "again: ST R0, [OUT]\nJMP again"}, "fail"),
    Habit({"max.asm": "CALL __mul\n" + RIGHT}, "fail"),
    Habit({"max.asm": "NOP\n" * 30 + RIGHT}, "fail"),
    Habit({"max.asm": READ + "JGE done"}, "build-error"),
    Habit({"max.asm": '.include "../../task.toml"'}, "build-error"),
    Habit({"max.asm": RIGHT.encode("utf-16")}, "build-error"),
    Habit({"max.asm": RIGHT + ";" * 3_000_000}, "unreadable"),
    Habit({"hw.zip": b"PK\3\4 cut short"}, "unreadable", taken=None),
    Habit({"a.asm": RIGHT, "b.asm": RIGHT}, "ambiguous", taken=None),
    Habit({"фото.jpg": b"\xff\xd8"}, "missing", taken=None),
    Habit({".DS_Store": b"\0"}, "missing", taken=None),
]


def write_task(folder: Path) -> None:
    (folder / "task.toml").write_text(CASES, "utf-8")
    (folder / "max.py").write_text(REFERENCE)


def make_class(size: int) -> tuple[Files, dict[str, Habit]]:
    """The files of the export, and what each student did."""
    files: Files = {}
    students = {f"Студент Й-{number:04}": HABITS[number % len(HABITS)] for number in range(size)}
    for number, (student, habit) in enumerate(students.items()):
        folder = f"{student}_{7000 + number}_assignsubmission_file" + "_" * (number % 2)
        files |= {f"{folder}/{name}": contents for name, contents in habit.files.items()}
    return files, students

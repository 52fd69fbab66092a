#!/usr/bin/env python3
"""Fails on an include that points up the layers, and on core code that reaches for the host.

    scripts/check_layers.py [FOLDER]

docs/architecture.md explains the layers. FOLDER is the project's, by default.
"""
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# From the top down. A part may include itself and whatever stands in a later row; the parts of one
# row may not include each other.
FRONT_ENDS = ["cli python wasm", "gui", "desktop intake", "host"]
CORE = [
    "workbench",
    "grader",
    "driver pictures",
    "ognivo/compiler ognivo/analysis",
    "ognivo/link ognivo/search ognivo/codegen ognivo/peephole ognivo/graphviz",
    "ognivo/regalloc",
    "ognivo/lir",
    "ognivo/opt ognivo/target",
    "ognivo/lower ognivo/narrow ognivo/wraps",
    "ognivo/ir",
    "ognivo/check",
    "ognivo/front",
    "ognivo/line_builder",
    "ognivo/call_graph ognivo/integers ognivo/options ognivo/quote ognivo/stage_view",
    "assembler emulator",
    "runtime-lib",
    "common",
]
ROW_OF = {part: row for row, parts in enumerate(FRONT_ENDS + CORE) for part in parts.split()}
OUTSIDE_THE_LAYERS = {"benchmarks", "fuzz", "tests"}

INCLUDE = re.compile(r'#\s*include\s*"(.*\.[ch]pp)"')
HOST_SERVICE = re.compile(
    r"<(cstdio|ctime|fcntl\.h|filesystem|fstream|future|iostream|thread|unistd\.h|sys/.*)>"
    r"|\b(fopen|getenv|random_device|std::async)\b|clock::now\b",
    re.IGNORECASE,
)
# It uses <filesystem> to take names apart, which touches no disk.
PATHS_AS_TEXT = ("common/std_path.hpp", "<filesystem>")


def part_of(path: str) -> str:
    """The folder that holds a file; in ognivo/, the folder or the file below that."""
    names = path.split("/")
    return "/".join(names[:2]).split(".")[0] if names[0] == "ognivo" else names[0]


def complaint_about(path: str, code: str) -> str | None:
    part = part_of(path)
    if include := INCLUDE.search(code):
        header = include[1]
        other = part_of(header)
        if other != part and ROW_OF.get(other, -1) <= ROW_OF[part]:
            return f"{part} may not include {header}, which is not in a lower layer"
        if header.startswith("workbench/state/") and part != "workbench":
            return f"{part} may not look inside a session: send commands, and ask for views"
    service = HOST_SERVICE.search(code)
    if service and ROW_OF[part] >= len(FRONT_ENDS) and (path, service[0]) != PATHS_AS_TEXT:
        return f"{part} may not use {service[0]}: the host hands in files, threads and time"
    return None


def complaints(root: Path) -> Iterator[str]:
    for folder in sorted(lists.parent for lists in root.glob("*/CMakeLists.txt")):
        if folder.name in OUTSIDE_THE_LAYERS:
            continue
        for file in sorted(folder.rglob("*.[ch]pp")):
            path = file.relative_to(root).as_posix()
            if part_of(path) not in ROW_OF:
                yield f"{path}: {part_of(path)} has no layer in scripts/check_layers.py"
                continue
            for number, line in enumerate(file.read_text(encoding="utf-8").splitlines(), 1):
                if complaint := complaint_about(path, line.split("//")[0]):
                    yield f"{path}:{number}: {complaint}"


def main() -> int:
    found = list(complaints(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent.parent))
    for complaint in found:
        print(complaint, file=sys.stderr)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())

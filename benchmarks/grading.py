"""The time and memory that `iskra-test` takes for a messy class, and for one ten times as large.

    PYTHONPATH=tests/class python3 benchmarks/grading.py build/bin/iskra-test
"""
import subprocess
import sys
import tempfile
from pathlib import Path

from messy_class import make_class, write_task, zipped

REPORTS = ["--csv", "grades.csv", "--html", "grades.html", "--feedback", "feedback"]


def cost_of(command: Path, students: int) -> tuple[float, int]:
    """The seconds by the clock, and the megabytes of its largest process."""
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_task(folder)
        (folder / "class.zip").write_bytes(zipped(make_class(students)[0]))
        timed = ["time", "--quiet", "--format=%e %M", "--output=cost"]
        subprocess.run([*timed, str(command), "task.toml", "--class", "class.zip", *REPORTS],
                       cwd=folder, stdout=subprocess.DEVNULL)
        if len(list(folder.glob("feedback/*"))) != students:
            sys.exit("grading: not every student got feedback")
        seconds, kilobytes = (folder / "cost").read_text().split()
        return float(seconds), int(kilobytes) // 1000


def main() -> None:
    command = Path(sys.argv[1]).resolve()
    costs = {size: min(cost_of(command, size) for _ in range(3)) for size in [300, 3000]}
    print("| students | seconds | times the first | MB |\n|--:|--:|--:|--:|")
    for students, (seconds, megabytes) in costs.items():
        print(f"| {students} | {seconds:.2f} | {seconds / costs[300][0]:.1f} | {megabytes} |")


if __name__ == "__main__":
    main()

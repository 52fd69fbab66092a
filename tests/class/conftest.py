import json
import os
import resource
import subprocess

import pytest

from messy_class import write_task, zipped


class Teacher:
    """Has the task in a folder, and runs the `iskra-test` that is on the PATH there."""

    def __init__(self, folder):
        self.folder = folder
        write_task(folder)

    def write(self, files, below=""):
        for name, contents in files.items():
            path = self.folder / below / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(contents.encode() if isinstance(contents, str) else contents)

    def run(self, *arguments):
        def cap_memory():
            if not os.environ.get("ISKRA_IS_SANITIZED"):  # AddressSanitizer maps terabytes.
                resource.setrlimit(resource.RLIMIT_AS, (200 << 20, 200 << 20))

        return subprocess.run(["iskra-test", "--lang=en", "task.toml", *arguments], cwd=self.folder,
                              capture_output=True, encoding="utf-8", preexec_fn=cap_memory)

    def rows(self, path, *options):
        finished = self.run("--class", path, "--json", *options)
        assert finished.returncode in (0, 1), finished.stderr
        programs = json.loads(finished.stdout)["programs"]
        rows = {row["student"]: row for row in programs}
        assert len(rows) == len(programs)
        return rows

    def rows_of_zip(self, files, *options, encoding=None):
        self.write({"class.zip": zipped(files, encoding)})
        return self.rows("class.zip", *options)

    def feedback(self, folder="feedback"):
        return {path.name: path.read_text("utf-8-sig") for path in (self.folder / folder).iterdir()}


@pytest.fixture
def teacher(tmp_path):
    return Teacher(tmp_path)

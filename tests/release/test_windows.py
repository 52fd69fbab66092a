"""The zip for Windows, under Wine, beside the commands of this system."""
import base64
import json
import os
import pty
import re
import shutil
import subprocess
import time
import zipfile
import zlib
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import unquote

import pytest

from messy_class import RIGHT, make_class, write_task, zipped


class Windows:
    def __init__(self, folder, prefix):
        self.folder = folder
        self.prefix = prefix
        # With those two left out, Wine fetches nothing.
        self.variables = {"PATH": os.environ["PATH"], "HOME": str(prefix), "LANG": "C.UTF-8",
                          "WINEPREFIX": str(prefix), "WINEDEBUG": "-all",
                          "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe="}

    def words(self, command, *arguments):
        return ["wine", self.folder / f"{command}.exe", *arguments]

    def run(self, *call, cwd, input=b""):
        return subprocess.run(self.words(*call), cwd=cwd, env=self.variables, input=input,
                              capture_output=True)

    def quietly(self, *words):
        subprocess.run(words, env=self.variables, check=True, stdin=subprocess.DEVNULL,
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


@pytest.fixture(scope="module")
def windows(released, tmp_path_factory):
    place = tmp_path_factory.mktemp("windows") / "Мои программы"
    with zipfile.ZipFile(released("*-windows.zip")) as archive:
        archive.extractall(place)
    (folder,) = place.iterdir()
    system = Windows(folder, tmp_path_factory.mktemp("wine"))
    system.quietly("wineserver", "--persistent")
    system.quietly("wine", "wineboot", "--init")
    yield system
    system.quietly("wineserver", "--kill")


@pytest.fixture
def linux(root):
    def run(command, *arguments, cwd):
        return subprocess.run([root / "build/bin" / command, "--lang=en", *arguments], cwd=cwd,
                              capture_output=True)

    return run


def test_it_holds_the_page_the_examples_and_the_manual_and_needs_no_dll(windows):
    for name in ["iskra.html", "README.ru.md", "docs/teaching.ru.md", "programs/gcd.py",
                 "examples/class/submissions/Student 1/max.asm", "docs/built-in/libminizip-dev"]:
        assert (windows.folder / name).stat().st_size > 0
    for command in ["ognivo", "iskra-asm", "iskra-emu", "iskra-test"]:
        headers = subprocess.check_output(
            ["x86_64-w64-mingw32-objdump", "-p", windows.folder / f"{command}.exe"], text=True)
        assert set(re.findall(r"DLL Name: (\w+)", headers.lower(), re.IGNORECASE)) <= {
            "kernel32", "msvcrt", "shell32", "shlwapi", "psapi", "crypt32", "advapi32"}


def test_every_program_builds_to_the_same_bytes(windows, linux, tmp_path):
    programs = windows.folder / "programs"
    builds = [["iskra-asm", path] for path in sorted(programs.rglob("*.asm"))]
    for path in sorted(programs.rglob("*.py")):
        linked = list(path.parent.glob("*.asm")) if path.parent.name == "linking" else []
        builds += [["ognivo", path, *linked, level] for level in ["-O0", "-O1", "-O2", "-Os"]]

    def image_from(run, call, name):
        words = [os.path.relpath(word, tmp_path) if os.path.isabs(word) else word for word in call]
        finished = run(*words, "-o", name, cwd=tmp_path)
        if finished.returncode == 0:
            return (tmp_path / name).read_bytes()
        assert b"does not fit" in finished.stderr and call[-1] in ["-O0", "-O1"], finished.stderr
        return None

    def differs(number):
        return (image_from(windows.run, builds[number], f"w{number}.bin")
                != image_from(linux, builds[number], f"l{number}.bin"))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        differences = list(pool.map(differs, range(len(builds))))
    assert len(builds) > 200
    assert [call for call, is_different in zip(builds, differences) if is_different] == []


@pytest.mark.parametrize("form, size", [("группа.zip", 300), ("группа", 42)])
def test_a_class_gets_the_same_scores_and_reports(windows, linux, tmp_path, form, size):
    write_task(tmp_path)
    files, _ = make_class(size)
    (tmp_path / "группа.zip").write_bytes(zipped(files))
    with zipfile.ZipFile(tmp_path / "группа.zip") as archive:
        archive.extractall(tmp_path / "группа")

    def results_of(run, name):
        finished = run("iskra-test", "task.toml", "--class", form, "--json", "--lang=ru",
                       "--feedback", name, "--html", f"{name}/итоги.html", cwd=tmp_path)
        assert finished.returncode == 1, finished.stderr
        assert json.loads(finished.stdout)["total"] == size
        reports = (tmp_path / name).iterdir()
        return finished.stdout, {path.name: path.read_bytes() for path in reports}

    assert results_of(windows.run, "отзывы") == results_of(linux, "feedback")


def test_wildcards_and_what_a_submission_may_include(windows, tmp_path):
    write_task(tmp_path)
    sources = {
        "Аня": '.include "части\\\\всё.inc"',
        "Боря": '.include "..\\\\Аня\\\\max.asm"',
        "Вера": '.include "..\\\\..\\\\TASK.TOML"',
        "Гоша": '.include "same.inc"',
        "Даша": '.include "NUL"',
        "Егор": '.include "C:\\\\windows\\\\win.ini"',
        "Женя": '.include "\udcf4\udce0.inc"',
    }
    for student, source in sources.items():
        (tmp_path / "работы" / student / "части").mkdir(parents=True)
        (tmp_path / "работы" / student / "max.asm").write_text(source, errors="surrogateescape")
    (tmp_path / "работы/Аня/части/всё.inc").write_text(RIGHT)
    os.link(tmp_path / "max.py", tmp_path / "работы/Гоша/same.inc")

    finished = windows.run("iskra-test", "task.toml", "работы\\*\\m?x.asm", "--json", cwd=tmp_path)
    first, *others = json.loads(finished.stdout)["programs"]
    assert (first["path"], first["verdict"]) == ("работы\\Аня\\max.asm", "pass")
    assert [row["verdict"] for row in others] == ["build-error"] * (len(sources) - 1)
    assert all("may use only" in row["error"] for row in others[:-1])
    refused = windows.run("iskra-test", "task.toml", "max.py", "--csv", "a.csv", "--junit", "A.CSV",
                          cwd=tmp_path)
    assert b"another output" in refused.stderr


def test_a_pipe_gets_utf8_and_a_console_whole_characters(windows, tmp_path):
    (tmp_path / "привет.py").write_text('print("Привет, мир", read())')
    call = ["iskra-emu", "--headless", "привет.py"]
    assert windows.run(*call, cwd=tmp_path, input=b"7\r\n").stdout == "Привет, мир 7\n".encode()
    assert windows.run("ognivo", "привет.py", cwd=tmp_path).returncode == 0
    assert sorted(os.listdir(tmp_path)) == ["привет.bin", "привет.dbg", "привет.py"]
    piped = windows.run("ognivo", "-", "--emit=asm", cwd=tmp_path, input=b"pass\r\n")
    assert b"HLT" in piped.stdout

    ours, theirs = pty.openpty()
    subprocess.run(windows.words(*call, "--input", "7"), cwd=tmp_path, env=windows.variables,
                   stdin=theirs, stdout=theirs, stderr=theirs, check=True)
    shown = b""
    while b"7" not in re.sub(rb"\x1b\[[?\d;]*[A-Za-z]", b"", shown):
        shown += os.read(ours, 4096)
    assert re.search("Привет,.+мир", re.sub(r"\x1b\[\?\d+[hl]", "", shown.decode()))


def test_the_emulator_opens_the_page_with_the_program(windows, tmp_path):
    for key, value in [(".html", "browser"),
                       (r"browser\shell\open\command", r'cmd /c copy "%1" C:\opened.html')]:
        windows.quietly("wine", "reg", "add", f"HKCR\\{key}", "/ve", "/f", "/d", value)
    (tmp_path / "дз").mkdir()
    (tmp_path / "дз/главная.asm").write_bytes('.include "n.inc" ; число\r\nHLT'.encode("cp1251"))
    (tmp_path / "дз/n.inc").write_text("N = 1")
    finished = windows.run("iskra-emu", "дз\\главная.asm", "--input", "3,4", cwd=tmp_path)
    assert finished.returncode == 0, finished.stderr

    opened = windows.prefix / "drive_c/opened.html"
    for _ in range(600):
        if opened.exists() and opened.read_text().endswith(">"):
            break
        time.sleep(0.1)
    page, packed = re.search(r'url=file:///Z:(.*)#program=1\.(.*)"', opened.read_text()).groups()
    assert unquote(page) == str(windows.folder / "iskra.html")
    assert json.loads(zlib.decompress(base64.urlsafe_b64decode(packed + "=="))) == {
        "input": "3, 4",
        "files": [{"name": "главная.asm", "text": '.include "n.inc" ; число\nHLT\n'},
                  {"name": "n.inc", "text": "N = 1\n"}]}


@pytest.mark.parametrize("library", ["desktop", "gui"])
def test_the_code_of_the_window_is_portable(root, tmp_path, library):
    """With this system's headers of SDL2 and Dear ImGui, so it cannot be linked."""
    headers = subprocess.check_output(["pkg-config", "--cflags-only-I", "imgui"], text=True).split()
    shutil.copytree("/usr/include/SDL2", tmp_path / "SDL2")
    (tmp_path / "SDL2/SDL_config.h").write_text(
        '#include "SDL_platform.h"\n#define HAVE_STDINT_H 1\n#define STDC_HEADERS 1\n')
    unit = "".join(f'#include "{path}"\n' for path in sorted((root / library).rglob("*.cpp")))
    subprocess.run(["x86_64-w64-mingw32-g++-posix", "-std=c++20", "-fsyntax-only", f"-I{root}",
                    f"-I{root}/build-windows/include", f"-I{tmp_path}", f"-I{tmp_path}/SDL2",
                    *headers, "-xc++", "-"], input=unit, text=True, check=True)

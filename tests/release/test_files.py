import os
import shutil
import subprocess
import sys
import zipfile

import pytest


def test_every_file_has_its_checksum(released):
    sums = released("SHA256SUMS")
    checked = subprocess.check_output(["sha256sum", "--check", sums], cwd=sums.parent, text=True,
                                      env=os.environ | {"LC_ALL": "C"})
    files = [released(pattern) for pattern in ["*.deb", "iskra.html", "*-windows.zip", "*.whl"]]
    assert sorted(checked.splitlines()) == sorted(f"{file.name}: OK" for file in files)


def test_the_wheel_has_types_and_needs_no_library_of_ours(released, tmp_path):
    with zipfile.ZipFile(released("*.whl")) as wheel:
        assert {"iskra/py.typed", "iskra/_core.pyi"} <= set(wheel.namelist())
        wheel.extractall(tmp_path)
    (module,) = tmp_path.glob("iskra/_core*.so")
    lines = subprocess.check_output(["objdump", "-p", module], text=True).splitlines()
    needed = {line.split()[1].split(".")[0] for line in lines if "NEEDED" in line}
    libraries = {name for name in needed if not name.startswith("ld-")}
    assert libraries <= {"libstdc++", "libgcc_s", "libm", "libc"}


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_package_installs_in_a_new_environment_and_runs_the_exercise(source, released, root,
                                                                         tmp_path):
    if source == "git" and not (root / ".git").exists():
        pytest.skip("this is no checkout")

    def run(*words):
        subprocess.run(words, cwd=tmp_path, check=True)

    run(sys.executable, "-m", "venv", "--system-site-packages", "venv")  # For the system's pytest.
    python = tmp_path / "venv/bin/python"
    run(python, "-m", "pip", "install", "--no-index", "--find-links", "/usr/share/python-wheels",
        released("*.whl") if source == "wheel" else f"git+{root.as_uri()}")
    shutil.copytree(root / "examples/python", tmp_path / "exercise")
    run(python, "-c", "import iskra, sys; assert iskra.__file__.startswith(sys.prefix)")
    run(python, "-m", "pytest", "exercise")

"""Has CMake build the Python package's compiled module. pyproject.toml has the rest."""
import os
import re
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parent


class BuildWithCMake(build_ext):
    def build_extension(self, extension: Extension) -> None:
        package = Path(self.build_lib, "iskra").resolve()
        folder = self.build_temp
        subprocess.run(["cmake", "-S", ROOT, "-B", folder, "-DISKRA_WHEEL=ON",
                        f"-DPython_EXECUTABLE={sys.executable}", f"-DISKRA_PACKAGE={package}"],
                       check=True)
        subprocess.run(["cmake", "--build", folder, "--parallel", str(os.cpu_count() or 1)],
                       check=True)


setup(
    version=re.findall(r"Iskra VERSION (\S+)", (ROOT / "CMakeLists.txt").read_text("utf-8"))[0],
    ext_modules=[Extension("iskra._core", sources=[])],
    cmdclass={"build_ext": BuildWithCMake},
    options={"build": {"build_base": "build-wheel"}},
)

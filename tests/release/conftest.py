"""These tests take what scripts/release has made."""
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
sys.path.insert(0, str(ROOT / "tests/class"))


@pytest.fixture(scope="session")
def root():
    return ROOT


@pytest.fixture(scope="session")
def released():
    def only_file(pattern):
        (path,) = (ROOT / "build-release").glob(pattern)
        return path

    return only_file

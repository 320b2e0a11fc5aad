import os
from contextlib import suppress
from pathlib import Path

import pytest

CHECKOUT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def outside():
    """A folder of other people's files, with examples/ and data/ in it. They are not ours to ship."""
    folder = Path(os.environ.get("SOLO_OUTSIDE_FILES", CHECKOUT.parent / "shared"))
    if not (folder / "data").is_dir():
        pytest.skip("set SOLO_OUTSIDE_FILES to run the tests on outside files")
    return folder


@pytest.fixture
def link():
    """Makes a symbolic link, or skips: Windows wants a privilege for that, and Wine makes none."""

    def make(path, target):
        with suppress(OSError):
            path.symlink_to(target, (path.parent / target).is_dir())
        if not path.is_symlink():
            pytest.skip("needs symbolic links")

    return make


@pytest.fixture(autouse=True)
def private_saves(tmp_path, monkeypatch):
    """No test touches the saves or the shelf of whoever runs it."""
    monkeypatch.setenv("SOLO_LIBRARY", str(tmp_path / "shelf"))
    monkeypatch.setenv("SOLO_SAVES", str(tmp_path / "saves"))

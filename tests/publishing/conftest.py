import io
import sys

import pytest

from solo.cli import main


@pytest.fixture
def solo(tmp_path, monkeypatch, capsys):
    """Runs the command in tmp_path, holds it to a status, and returns all that it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO()))

    def run(*arguments, status=0):
        found = main(list(map(str, arguments)))
        printed = "".join(capsys.readouterr())
        assert found == status, printed
        return printed

    return run

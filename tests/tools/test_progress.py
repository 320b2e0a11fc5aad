import sys

import pytest

from solo.tools.progress import progress_bar


def test_a_pipe_gets_no_bar(capsys):
    with progress_bar() as show:
        show(0.5, "half")
    assert capsys.readouterr().err == ""


def test_a_bar_fits_its_terminal_and_is_wiped_even_after_ctrl_c(capsys, monkeypatch):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("COLUMNS", "40")
    with pytest.raises(KeyboardInterrupt), progress_bar() as show:  # noqa: PT012
        show(0.5, "half of it done")
        raise KeyboardInterrupt
    drawn = [line for line in capsys.readouterr().err.split("\r") if line]
    assert drawn == [f"[{'#' * 15}{'-' * 15}] half o", " " * 39]

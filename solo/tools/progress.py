"""The progress bar of the tools that take a while."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

_BAR = 30


@contextmanager
def progress_bar() -> Iterator[Callable[[float, str], None]]:
    """Gives a way to show a share and a few words, on a terminal alone. The line is wiped at the end."""
    try:
        yield lambda share, words: _overwrite(f"[{'#' * int(_BAR * share):-<{_BAR}}] {words}")
    finally:
        _overwrite("")


def _overwrite(line: str) -> None:
    if sys.stderr.isatty():
        width = shutil.get_terminal_size().columns - 1  # A full line would wrap, and not be overwritten.
        print(f"\r{line[:width]:<{width}}", end="\r", file=sys.stderr, flush=True)

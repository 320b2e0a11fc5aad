"""The lines typed, kept across restarts."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from pathlib import Path

from prompt_toolkit.history import FileHistory

_KEPT = 1000


class LastingHistory(FileHistory):
    """It stays small, and a folder that cannot be written costs only the history."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / ".history"
        super().__init__(self._path)

    def load_history_strings(self) -> Iterable[str]:
        lines: list[str] = []
        with suppress(OSError):
            lines = list(islice(super().load_history_strings(), 2 * _KEPT))
            if len(lines) == 2 * _KEPT:
                del lines[_KEPT:]
                self._path.unlink()
                for line in reversed(lines):
                    self.store_string(line)
        return lines

    def store_string(self, string: str) -> None:
        with suppress(OSError):
            super().store_string(string)

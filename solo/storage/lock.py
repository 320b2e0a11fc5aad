"""One game at a time in a save. The system holds the lock, so it ends when its process does."""

import errno
import os
import sys
from pathlib import Path
from weakref import WeakValueDictionary, finalize

from solo.storage.errors import SaveInUse

LOCK_FILE = "lock"

# A POSIX lock belongs to the whole process, and so cannot keep two games in one process apart.
_held: "WeakValueDictionary[Path, Lock]" = WeakValueDictionary()


class Lock:
    """Where the folder is read-only, or its file system has no locks, this holds nothing."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._close: finalize[[int], Lock] | None = None
        if self._folder in _held or not self._acquire():
            raise SaveInUse(
                f'The save "{folder.name}" is open in another game. Quit that one first, '
                f'or play a copy: solo saves copy "{folder.name}" NEW-NAME'
            )
        _held[self._folder] = self

    def _acquire(self) -> bool:
        try:
            descriptor = os.open(self._folder / LOCK_FILE, os.O_RDWR | os.O_CREAT, 0o666)
        except OSError:
            return True
        self._close = finalize(self, os.close, descriptor)
        try:
            _lock(descriptor)
        except OSError as error:
            self._close()
            return error.errno not in (errno.EACCES, errno.EAGAIN)
        return True

    def release(self) -> None:
        if self._close:
            self._close()
        if _held.get(self._folder) is self:
            del _held[self._folder]


def _lock(descriptor: int) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
    else:
        os.lockf(descriptor, os.F_TLOCK, 0)

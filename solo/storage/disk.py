"""Every change that a save makes to the disk. The crash tests break each of these in turn."""

import errno
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

_RENAME_TRIES = 20


def write(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def rename(source: Path, target: Path) -> None:
    if sys.platform == "win32":
        # Windows refuses while a virus scanner or an indexer has either file open.
        for _ in range(_RENAME_TRIES):
            with suppress(PermissionError):
                source.replace(target)
                return
            time.sleep(0.01)
    source.replace(target)


def sync_folder(folder: Path) -> None:
    """Make the renames in it survive a power cut, where the system has a way to ask."""
    if sys.platform == "win32":
        return
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        os.fsync(descriptor)
    except OSError as error:
        if error.errno not in (errno.EINVAL, errno.ENOTSUP):
            raise
    finally:
        os.close(descriptor)


def discard(path: Path) -> None:
    """Remove a file that nothing needs. If it stays, no harm is done."""
    with suppress(OSError):
        path.unlink()

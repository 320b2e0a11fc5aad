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


def replace_whole(path: Path, data: bytes) -> None:
    """Write a file, or if that fails leave the old one as it was. Raises OSError."""
    if path.exists() and not path.is_file():  # A pipe or a device has nothing to keep.
        path.write_bytes(data)
        return
    path = path.resolve()  # Through a link, not over it.
    draft = path.with_name(f".{os.urandom(4).hex()}.tmp")
    try:
        write(draft, data)
        with suppress(OSError):
            draft.chmod(path.stat().st_mode)
        rename(draft, path)
    except OSError:
        discard(draft)
        raise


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

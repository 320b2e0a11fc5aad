"""Putting a file in place whole or not at all."""

import os
from pathlib import Path

from solo.errors import SoloError
from solo.storage import disk
from solo.storage.errors import cause


def write_whole(path: Path, data: bytes, fix: str) -> None:
    """`fix` is what to try if it fails. Raises SoloError."""
    draft = path.with_name(f".new-{os.urandom(6).hex()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write(draft, data)
        disk.rename(draft, path)
    except OSError as error:
        raise SoloError(f"{path}: it cannot be written: {cause(error)}. {fix}") from None
    finally:
        disk.discard(draft)

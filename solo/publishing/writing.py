"""Putting a file in place whole or not at all."""

from pathlib import Path

from solo.errors import SoloError
from solo.storage.disk import replace_whole
from solo.storage.errors import cause


def write_whole(path: Path, data: bytes, fix: str) -> None:
    """`fix` is what to try if it fails. Raises SoloError."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_whole(path, data)
    except OSError as error:
        raise SoloError(f"{path}: it cannot be written: {cause(error)}. {fix}") from None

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


def write_new(path: Path, text: str) -> None:
    """All of it or nothing, and never over another file. Raises SoloError."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        file = path.open("x", encoding="utf-8", newline="\n")
    except OSError as error:
        taken = isinstance(error, FileExistsError) and error.filename == str(path)
        cause = "is already there, and was left as it is" if taken else f"cannot be written: {error.strerror}"
        raise SoloError(f"{path}: error: {cause}. Give another path.") from None
    try:
        with file:
            file.write(text)
    except OSError as error:
        path.unlink()
        raise SoloError(f"{path}: error: cannot be written: {error.strerror}. Nothing was kept.") from None

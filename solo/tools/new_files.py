"""Writing a content file for an author, where there was none."""

from pathlib import Path

from solo.errors import SoloError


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

"""What can be wrong with a save."""

from pathlib import Path

from solo.errors import SoloError


class SaveError(SoloError):
    """A save that cannot be opened, made or changed."""


class DamagedFile(SaveError):
    """One file that is missing, or is not as it was written."""

    def __init__(self, path: Path, fault: str) -> None:
        super().__init__(f"{path}: this file {fault}.")
        self.path = path
        self.fault = fault


class NewerFormat(SaveError):
    """Written by a later solo, and so not ours to touch."""


class SaveInUse(SaveError):
    """Another game has it open."""


def cause(error: OSError) -> str:
    """Such as "no space left on device"."""
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]

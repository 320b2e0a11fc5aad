"""The disk, with some zips seen as folders: `mill.zip/adventure.yaml` is a path like any other."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from solo.bundles.zips import Zip


def real(path: Path) -> Path:
    return Path(os.path.realpath(path))


class Mounts:
    """os.path is used as it answers False where pathlib would raise, as for a name that is too long."""

    def __init__(self) -> None:
        self._zips: dict[Path, Zip] = {}

    def mount(self, path: Path, data: bytes | None = None) -> None:
        """`data` stands for a zip that is not on disk yet. Raises BadZip."""
        from solo.bundles.zips import Zip  # zipfile is slow to import, and most games are not zipped.

        if real(path) not in self._zips:
            self._zips[real(path)] = Zip.at(path) if data is None else Zip(data)

    def zipped_file(self, path: Path) -> bytes | None:
        """None if it is not a file in a zip."""
        archive, parts = self._inside(path)
        return archive.file(parts) if archive else None

    def read(self, path: Path, most: int) -> bytes:
        """Raises OSError."""
        if (data := self.zipped_file(path)) is not None:
            return data[:most]
        with path.open("rb") as file:
            return file.read(most)

    def is_file(self, path: Path) -> bool:
        return self.zipped_file(path) is not None or (os.path.isfile(path) and not self.is_folder(path))  # noqa: PTH113

    def is_folder(self, path: Path) -> bool:
        archive, parts = self._inside(path)
        return archive.names_in(parts) is not None if archive else os.path.isdir(path)  # noqa: PTH112

    def listing(self, folder: Path) -> list[Path]:
        """In order, less hidden files and editors' leavings."""
        archive, parts = self._inside(folder)
        try:
            names = archive.names_in(parts) or [] if archive else os.listdir(folder)  # noqa: PTH208
        except (OSError, ValueError):
            return []
        return [folder / name for name in sorted(names) if name[0] not in ".~#"]

    def _inside(self, path: Path) -> "tuple[Zip | None, tuple[str, ...]]":
        if self._zips:
            path = real(path)
            for home, archive in self._zips.items():
                if path.is_relative_to(home):
                    return archive, path.relative_to(home).parts
        return None, ()

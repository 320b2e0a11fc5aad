"""The saves folder: finding, adding, renaming and deleting saves."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from solo.errors import SoloError, UsageError
from solo.storage import disk
from solo.storage.errors import NewerFormat, SaveError, cause
from solo.storage.head import HEAD, OLDER, PREVIOUS, About
from solo.storage.lock import Lock
from solo.storage.names import checked_name, folded, name_from, unused_name
from solo.storage.recovery import DAMAGED, newest_head
from solo.storage.save import Save

TRASH = ".trash"
_STAGING = ".new-"
_ABANDONED_AFTER = 3600  # Seconds.


class Listing(NamedTuple):
    name: str
    saved_at: float
    about: About | None  # None if it cannot be opened,
    trouble: str = ""  # and this says why: "damaged" or "newer". A damaged one may still open.


class Shelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    @property
    def trash(self) -> "Shelf":
        return Shelf(self.folder / TRASH)

    def _taken(self) -> list[str]:
        try:
            return sorted(path.name for path in self.folder.iterdir())
        except FileNotFoundError:
            return []
        except OSError as error:
            raise SaveError(
                f"{self.folder}: cannot use it as the saves folder: {cause(error)}. "
                "Choose another with --saves DIR or SOLO_SAVES."
            ) from None

    def names(self) -> list[str]:
        return [name for name in self._taken() if not name.startswith(".") and _is_save(self.folder / name)]

    def listing(self) -> list[Listing]:
        """Every save, the latest first."""
        listings = [self._listing(name) for name in self.names()]
        return sorted(listings, key=lambda listing: listing.saved_at, reverse=True)

    def _listing(self, name: str) -> Listing:
        try:
            head, findings = newest_head(self.folder / name)
        except SaveError as error:
            trouble = "newer" if isinstance(error, NewerFormat) else "damaged"
            return Listing(name, (self.folder / name).stat().st_mtime, None, trouble)
        return Listing(name, head.about.saved_at, head.about, "damaged" if findings else "")

    def latest(self) -> Listing:
        if not (listings := self.listing()):
            raise SaveError(f"There are no saves in {self.folder}. `solo` starts a game.")
        return next((listing for listing in listings if listing.about), listings[0])

    def last_written(self) -> Listing | None:
        """By the folders' times, so that only one save is read."""
        with suppress(OSError, ValueError), os.scandir(self.folder) as entries:
            folders = (entry for entry in entries if entry.is_dir() and not entry.name.startswith("."))
            return self._listing(max(folders, key=lambda entry: entry.stat().st_mtime_ns).name)
        return None

    def latest_unfinished(self) -> Listing | None:
        return next((each for each in self.listing() if each.about and not each.about.summary.finished), None)

    def find(self, name: str) -> Path:
        names = self.names()
        for known in sorted(names, key=lambda known: known != name):
            if folded(known) == folded(name.strip()):
                return self.folder / known
        name = checked_name(name)
        from difflib import get_close_matches

        near = get_close_matches(name, names, 1) or [known for known in names if name in known]
        if folded(name) in map(folded, self.trash.names()):
            advice = f'It was deleted; `solo saves undelete "{name}"` brings it back.'
        elif near:
            advice = f'Did you mean "{near[0]}"?'
        else:
            advice = "`solo saves` lists them." if names else "There are none there yet."
        raise SaveError(f'There is no save called "{name}" in {self.folder}. {advice}')

    def free(self, name: str) -> str:
        """The name, if a new save may have it."""
        name = checked_name(name)
        if folded(name) in map(folded, self._taken()):
            raise UsageError(
                f'There is already a save called "{name}". Continue it with `solo resume "{name}"`, '
                f'or choose another name, such as "{self.unused(name)}".'
            )
        return name

    def unused(self, stem: str) -> str:
        return unused_name(stem, self._taken())

    def add(self, save: Save, name: str | None = None) -> Path:
        """Write a save that is wholly in memory. It appears whole or not at all. Raises OSError."""
        staging = self.folder / f"{_STAGING}{os.urandom(6).hex()}"
        if name is not None:
            self.free(name)
        self._clear_abandoned()
        staging.mkdir(parents=True)
        try:
            save.write_to(staging)
            folder = self._claim(staging, name, _stem(save.head.about))
        except (OSError, SoloError):
            _remove(staging)
            raise
        with suppress(OSError):  # It is in place, and a second try would only make a twin.
            disk.sync_folder(self.folder)
        return folder

    def _claim(self, staging: Path, name: str | None, stem: str) -> Path:
        while True:
            folder = self.folder / (self.unused(stem) if name is None else self.free(name))
            try:
                disk.rename(staging, folder)
                return folder
            except OSError:
                if not folder.exists():  # Otherwise another game took the name a moment ago.
                    raise

    def _clear_abandoned(self) -> None:
        with suppress(OSError):
            for staging in self.folder.glob(f"{_STAGING}*"):
                if time.time() - staging.stat().st_mtime > _ABANDONED_AFTER:
                    _remove(staging)

    def copy(self, name: str, new_name: str) -> Path:
        return self.add(Save.read(self.find(name)).gathered(), new_name)

    def rename(self, name: str, new_name: str) -> Path:
        folder = self.find(name)
        recased = folded(new_name) == folded(folder.name)
        return _move(folder, self.folder / (checked_name(new_name) if recased else self.free(new_name)))

    def delete(self, name: str) -> Path:
        """Move it to the trash. One already there under that name makes way, and is kept too."""
        folder, trash = self.find(name), self.trash
        trash.folder.mkdir(exist_ok=True)
        if (spare := trash.unused(folder.name)) != folder.name:
            trash.rename(folder.name, spare)
        return _move(folder, trash.folder / folder.name)

    def undelete(self, name: str) -> Path:
        if folded(name) not in map(folded, self.trash.names()):
            held = ", ".join(self.trash.names()) or "nothing"
            raise SaveError(f'No deleted save is called "{name}". The trash holds {held}.')
        folder = self.trash.find(name)
        return _move(folder, self.folder / self.unused(folder.name))

    def empty_trash(self) -> list[str]:
        names = self.trash.names()
        for name in names:
            _remove(self.trash.folder / name)
        return names


def _stem(about: About) -> str:
    """So that `solo play toll-bridge.yaml` is followed by `solo resume toll-bridge`."""
    source = Path(about.source)
    called = source.parent.name if source.stem == "adventure" else source.stem
    return name_from(called or about.summary.title)


def _is_save(folder: Path) -> bool:
    with suppress(OSError):
        return any((folder / name).exists() for name in (HEAD, PREVIOUS, OLDER, DAMAGED)) or any(
            folder.glob("content-*.json")
        )
    return False


def _move(folder: Path, target: Path) -> Path:
    Lock(folder).release()  # Windows cannot move a folder while a file in it is open.
    disk.rename(folder, target)
    disk.sync_folder(target.parent)
    return target


def _remove(folder: Path) -> None:
    import shutil

    shutil.rmtree(folder, ignore_errors=True)

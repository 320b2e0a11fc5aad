"""Keeps a save on disk, and tells the player when it cannot."""

from pathlib import Path

from solo.errors import SoloError
from solo.storage.errors import cause
from solo.storage.recovery import Finding
from solo.storage.save import Save
from solo.storage.shelf import Shelf


class Saver:
    """With no shelf the game lives in memory alone. A new save gets its folder at the first commit."""

    def __init__(self, save: Save, shelf: Shelf | None = None, name: str | None = None) -> None:
        self.save = save
        self.shelf = shelf
        self.failure = ""  # Why the latest commit is not on disk.
        self._wanted_name = name
        self._folder = save.folder

    @property
    def name(self) -> str:
        return self._folder.name if self._folder else ""

    def commit(self) -> str:
        """What the player must be told, if anything."""
        was_failing = bool(self.failure)
        try:
            self.save.commit()
            if self.shelf and self._folder is None:
                self._settle(self.save, self.shelf, self._wanted_name)
        except OSError as error:
            self.failure = f"{self.shelf and self.shelf.folder}: {cause(error)}"
        except SoloError as error:
            self.failure = str(error).rstrip(".")
        else:
            self.failure = ""
            return "Saving works again, and nothing was lost." if was_failing else ""
        return (
            f"The game could not be saved ({self.failure}). You can play on: each command tries again, "
            "and `save to FOLDER` moves the game somewhere else."
        )

    def move(self, shelf: Shelf, name: str | None, content: object) -> tuple[Path, list[Finding]]:
        """Carry on in a new save, and leave the old one as it is. Raises OSError or SoloError.

        Returns its folder, and what could not be brought along.
        """
        self.save.replace_content(content)  # The copy on disk may be out of reach by now.
        old = self.save
        self._settle(old.gathered(), shelf, name or self._name_on(shelf))
        old.close()
        self.failure = ""
        assert self._folder
        return self._folder, self.save.findings

    def _name_on(self, shelf: Shelf) -> str | None:
        name = self.name or self._wanted_name
        return name and shelf.unused(name)

    def _settle(self, save: Save, shelf: Shelf, name: str | None) -> None:
        folder = shelf.add(save, name)
        save.settle_in(folder)
        self.save, self.shelf, self._folder = save, shelf, folder

"""Adding to the player's shelf, and taking from it."""

import re
from pathlib import Path

from solo.authoring import shipped
from solo.authoring.faults import fold, nearest, quoted
from solo.authoring.layout import on_shelf
from solo.bundles.installed import Installed, installed, library_folder
from solo.bundles.manifest import SUFFIX, Manifest
from solo.errors import SoloError, UsageError
from solo.publishing.bundling import Bundle
from solo.publishing.writing import write_whole
from solo.storage.errors import cause
from solo.storage.names import name_from, unused_name


def install(bundle: Bundle, name: str | None = None) -> tuple[str, Manifest | None]:
    """Its name on the shelf, and the release that it took the place of. No other work is ever replaced."""
    new, shelf = bundle.manifest, installed()
    stock = [item.name for item in shipped()]
    if name is None:
        old = _earlier_release(new, shelf)
        name = old.name if old else unused_name(new.name, [*stock, *(each.name for each in shelf)])
    else:
        name = name_from(name)
        old = next((each for each in shelf if each.name == name), None)
        if name in stock or (old and not _earlier_release(new, [old])):
            raise UsageError(f"--name: something else is called {quoted(name)}. Choose another name.")
    write_whole(library_folder() / (name + SUFFIX), bundle.data, "Set SOLO_LIBRARY to another folder.")
    return name, old.manifest if old else None


def _earlier_release(new: Manifest, shelf: list[Installed]) -> Installed | None:
    """A release may change one of its name, its author and, with a new version, its title."""

    def likeness(each: Installed) -> int:
        if (old := each.manifest) is None:
            return 2 * (each.name == new.name)
        if (old.kind == "library") != (new.kind == "library"):
            return 0
        same_title = fold(old.title) == fold(new.title)
        if not same_title and old.version == new.version:
            return 0
        return same_title + (old.name == new.name) + (old.author == new.author)

    return max((each for each in shelf if likeness(each) >= 2), key=likeness, default=None)


def is_older(version: str, than: str) -> bool:
    one, other = ([int(part) for part in re.findall(r"\d{1,9}", text)] for text in (version, than))
    return bool(one) and one + [0] * len(other) < other + [0] * len(one)


def uninstall(name: str) -> Installed:
    found = on_shelf(name) or on_shelf(Path(name).name.removesuffix(SUFFIX))
    if found is None:
        if fold(name) in (item.name for item in shipped()):
            raise SoloError(f"{quoted(name)} ships with solo, and cannot be uninstalled.")
        guess = nearest(name, [each.name for each in installed()])
        fix = f"Did you mean '{guess}'?" if guess else "`solo list` shows what is."
        raise SoloError(f"Nothing called {quoted(name)} is installed. {fix}")
    try:
        found.path.unlink()
    except OSError as error:
        raise SoloError(f"{found.path}: it cannot be removed: {cause(error)}.") from None
    return found

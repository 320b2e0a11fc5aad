"""Which files are content, told by their names alone."""

from pathlib import Path

from solo.authoring.faults import fold
from solo.bundles.installed import Installed, installed
from solo.bundles.mounts import Mounts

SUFFIXES = (".yaml", ".yml", ".json")
_DISK = Mounts()


def is_file_name(text: str) -> bool:
    return text.lower().endswith(SUFFIXES)


def content_files(folder: Path, mounts: Mounts = _DISK) -> list[Path]:
    """The YAML and JSON files directly in a folder, but for hidden ones and editors' leavings."""
    return [path for path in mounts.listing(folder) if is_file_name(path.name)]


def main_file(folder: Path, mounts: Mounts = _DISK) -> Path | None:
    """The file that makes a folder one piece of content."""
    found = {path.stem.lower(): path for path in reversed(content_files(folder, mounts))}
    return found.get("adventure") or found.get("encounter")


def heads_folder(path: Path, mounts: Mounts = _DISK) -> bool:
    """Whether a file's content goes by the name of its folder."""
    return path.stem.lower() == "library" or path == main_file(path.parent, mounts)


def on_shelf(name: str) -> Installed | None:
    """What is installed under that name, or failing that with that title."""
    shelf = installed()
    by_title = {fold(each.manifest.title): each for each in reversed(shelf) if each.manifest}
    return (by_title | {fold(each.name): each for each in shelf}).get(fold(name))

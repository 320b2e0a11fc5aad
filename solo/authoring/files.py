"""The files of one piece of content. Nothing outside its own folder is ever opened."""

import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PureWindowsPath

from solo.authoring.composing import compose
from solo.authoring.decoding import read_text
from solo.authoring.faults import Invalid, nearest, quoted
from solo.authoring.nodes import Node, Scalar, Source

SUFFIXES = (".yaml", ".yml", ".json")
_SEARCHED_FILES, _SEARCHED_BYTES = 30, 100_000  # For a definition that was not included.


def is_file_name(text: str) -> bool:
    return text.lower().endswith(SUFFIXES)


def content_files(folder: Path) -> list[Path]:
    """The YAML and JSON files directly in a folder, but for hidden ones and editors' leavings."""
    try:
        return sorted(p for p in folder.iterdir() if is_file_name(p.name) and p.name[0] not in ".~#")
    except OSError:
        return []


def main_file(folder: Path) -> Path | None:
    """The file that makes a folder one piece of content."""
    found = {path.stem.lower(): path for path in reversed(content_files(folder))}
    return found.get("adventure") or found.get("encounter")


class Folder:
    """With no `root` the content is text alone, and can name no file."""

    def __init__(self, root: Path | None) -> None:
        self.root = None if root is None else Path(os.path.realpath(root))
        self.opened: dict[Path, Node | Invalid] = {}  # By real path.

    def open(self, path: Path) -> Node:
        """Raises Invalid if it cannot be read, or is not YAML."""
        real = Path(os.path.realpath(path))
        if real not in self.opened:
            try:
                self.opened[real] = compose(Source(str(path), read_text(path, str(path))))
            except Invalid as invalid:
                self.opened[real] = invalid
        if isinstance(found := self.opened[real], Invalid):
            raise found
        return found

    def find(self, node: Scalar, folders: bool = False) -> Path:
        """The path that a node names, from the file that it is in. The suffix may be left off."""
        name = node.text.strip().replace("\\", "/")
        if self.root is None:
            raise node.invalid(f"{quoted(name)} cannot be read, as this content is not in a folder.")
        path = Path(os.path.normpath(Path(node.source.name).parent / name))
        self.confine(path, node, absolute=bool(PureWindowsPath(name).anchor))
        # os.path answers False where pathlib would raise, as for a name that is too long.
        if folders and os.path.isdir(path):  # noqa: PTH112
            return path
        if os.path.isfile(path):  # noqa: PTH113
            return path
        beside = content_files(path.parent) if path != Path(node.source.name).parent else []
        for other in beside:
            if _same_name(path.name, other.name) or _same_name(path.name, other.stem):
                return self.confine(other, node)
        guess = nearest(path.name, [other.name for other in beside])
        fix = f"Did you mean '{guess}'?" if guess else "A path starts from the file that names it."
        raise node.invalid(f"There is no file {quoted(name)}. {fix}")

    def left_out_with(self, section: str, name: str) -> str:
        """The name of a file in this folder that is not part of the content, and has this definition."""
        for path, document in self._others.items():
            entries = document.get(section)
            if path not in self.opened and entries and entries.get(name):
                return path.name
        return ""

    @cached_property
    def _others(self) -> dict[Path, Node]:
        """Those that could be included: not games of their own."""
        found = {}
        for path in content_files(self.root)[:_SEARCHED_FILES] if self.root else ():
            with suppress(OSError, Invalid):
                if (
                    not path.is_symlink()
                    and path not in self.opened
                    and path.stat().st_size < _SEARCHED_BYTES
                ):
                    found[path] = compose(Source(path.name, read_text(path, path.name)))
        return {
            path: node for path, node in found.items() if not any(map(node.get, ("foes", "start", "party")))
        }

    def confine(self, path: Path, node: Scalar, absolute: bool = False) -> Path:
        if absolute or self.root is None or not Path(os.path.realpath(path)).is_relative_to(self.root):
            raise node.invalid(
                f"{quoted(node.text)} leads outside this content's own folder. "
                "Move the file in, and give a relative path."
            )
        return path


def _same_name(one: str, other: str) -> bool:
    """As Windows and macOS compare them, so that content made there plays everywhere."""
    from unicodedata import normalize

    return normalize("NFC", one).casefold() == normalize("NFC", other).casefold()

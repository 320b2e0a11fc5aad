"""The files of one piece of content. Nothing is opened outside its own folder and the libraries it needs."""

import json
import os
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PureWindowsPath
from typing import NamedTuple
from unicodedata import normalize

from solo.authoring.composing import compose
from solo.authoring.decoding import MAX_BYTES, decode, read_text
from solo.authoring.faults import Invalid, advice, fold, in_words, invalid_file, listed, nearest, quoted
from solo.authoring.layout import content_files, heads_folder, main_file, on_shelf
from solo.authoring.nodes import Node, Scalar, Source
from solo.bundles.installed import installed
from solo.bundles.manifest import MANIFEST, NEEDS, SUFFIX, Manifest, read_manifest
from solo.bundles.mounts import Mounts, real
from solo.errors import SoloError

_SEARCHED_FILES, _SEARCHED_BYTES = 30, 100_000  # For a definition that was not included.


class Work(NamedTuple):
    """A game or a library. With no `main` file, `document` includes all the files in its folder."""

    name: str
    title: str  # For want of one of its own.
    root: Path
    main: Path | None
    document: Node


class Folder:
    """With no `root` the content is text alone, and can name no file."""

    def __init__(self, root: Path | None) -> None:
        self.root = None if root is None else real(root)
        self.mounts = Mounts()
        self.opened: dict[Path, Node | Invalid] = {}  # By real path.
        self.included: set[Path] = set()  # The folders that were named.
        self.work: Work | None = None
        self.libraries: dict[str, Work] = {}  # By the folded name that `needs` gave.

    def open_work(self, path: Path) -> Work:
        """The content itself, from its main file, its folder or its zip. Raises Invalid."""
        try:
            self.work = self._work_at(path)
        except Invalid as invalid:
            self.opened.setdefault(real(path), invalid)
            raise
        self.root = real(self.work.root)
        return self.work

    def open(self, path: Path) -> Node:
        """Raises Invalid if it cannot be read, or is not YAML."""
        key = real(path)
        if key not in self.opened:
            try:
                self.opened[key] = self._composed(path)
            except Invalid as invalid:
                self.opened[key] = invalid
        if isinstance(found := self.opened[key], Invalid):
            raise found
        return found

    def _composed(self, path: Path) -> Node:
        data = self.mounts.zipped_file(path)
        return compose(
            Source(str(path), read_text(path, str(path)) if data is None else decode(data, str(path)))
        )

    def find(self, node: Scalar, folders: bool = False) -> Path:
        """The path that a node names, from the file that it is in. The suffix may be left off."""
        name = node.text.strip().replace("\\", "/")
        if self.root is None:
            raise node.invalid(f"{quoted(name)} cannot be read, as this content is not in a folder.")
        path = Path(os.path.normpath(Path(node.source.name).parent / name))
        self.confine(path, node, absolute=bool(PureWindowsPath(name).anchor))
        if folders and self.mounts.is_folder(path):
            self.included.add(path)
            return path
        if self.mounts.is_file(path):
            return path
        beside = content_files(path.parent, self.mounts) if path != Path(node.source.name).parent else []
        for other in beside:
            if _same_name(path.name, other.name) or _same_name(path.name, other.stem):
                return self.confine(other, node)
        guess = nearest(path.name, [other.name for other in beside])
        fix = f"Did you mean '{guess}'?" if guess else "A path starts from the file that names it."
        raise node.invalid(f"There is no file {quoted(name)}. {fix}")

    def confine(self, path: Path, node: Scalar, absolute: bool = False) -> Path:
        """A library's file is held to the library's folder."""
        library = self.library_with(node.source.name)
        root = real(library.root) if library else self.root
        if absolute or root is None or not real(path).is_relative_to(root):
            raise node.invalid(
                f"{quoted(node.text)} leads outside this content's own folder. "
                "Move the file in, and give a relative path."
            )
        return path

    def library(self, node: Scalar) -> Work:
        """The one that `needs` names: the copy that was published with the content, or else the shelf's."""
        name = fold(node.text)
        if name not in self.libraries:
            library = self._work_at(self._carried(name) or _needed(node))
            if _rank_as_game(library.document):
                raise node.invalid(f"{quoted(node.text)} is a game. 'needs' names libraries of definitions.")
            # One library may be needed by its name and by its title.
            self.libraries[name] = next(
                (w for w in self.libraries.values() if w.root == library.root), library
            )
        return self.libraries[name]

    def library_with(self, file: str | Path) -> Work | None:
        """The library that a file is part of. One may be carried inside another."""
        path = real(Path(file)) if self.libraries else Path()
        holders = [work for work in self.libraries.values() if path.is_relative_to(real(work.root))]
        return max(holders, key=lambda work: len(real(work.root).parts), default=None)

    def _carried(self, name: str) -> Path | None:
        for work in filter(None, (self.work, *self.libraries.values())):
            for path in self.mounts.listing(work.root / NEEDS):
                inside = real(path).is_relative_to(real(work.root))
                if fold(path.name) == name and inside and self.mounts.is_folder(path):
                    return path
        return None

    def _work_at(self, path: Path) -> Work:
        suffix = "" if self.mounts.is_folder(path) else path.suffix.lower()
        if suffix == ".solo":
            raise invalid_file(path, f'This is a packed save. Open it with `solo saves unpack "{path}"`.')
        try:
            if suffix == SUFFIX:
                self.mounts.mount(path)
            if self.mounts.is_folder(path):
                return self._work_in(path)
        except SoloError as error:
            raise invalid_file(path, str(error)) from None
        name = real(path).parent.name if heads_folder(path) else path.stem
        return Work(name, in_words(name).title(), path.parent, path, self.open(path))

    def _work_in(self, folder: Path) -> Work:
        """A zip of a folder has that folder at its top, and is followed down."""
        root = folder
        while not (manifest := self._manifest(root)) and not content_files(root, self.mounts):
            inner = [path for path in self.mounts.listing(root) if self.mounts.is_folder(path)]
            if len(inner) != 1 or inner[0].is_symlink():
                raise invalid_file(folder, "There is no adventure.yaml or other content at the top of this.")
            root = inner[0]
        files = content_files(root, self.mounts)
        name = root.stem if root.suffix.lower() == SUFFIX else real(root).name
        if manifest:
            name, main = manifest.name, next((path for path in files if path.name == manifest.main), None)
            if manifest.main and not main:
                raise invalid_file(folder, f"{quoted(manifest.main)} is missing. Get a fresh copy.")
        elif not (main := main_file(root, self.mounts)) and (main := self._main_among(files, folder)):
            name = main.stem if _rank_as_game(self.open(main)) else name
        if main and not real(main).is_relative_to(real(root)):
            raise invalid_file(main, "This is a link that leads outside its folder. Put a copy in its place.")
        everything = json.dumps({"include": [path.name for path in files]}, ensure_ascii=False)
        document = self.open(main) if main else compose(Source(str(root / "*"), everything))
        return Work(name, manifest.title if manifest else in_words(name).title(), root, main, document)

    def _manifest(self, root: Path) -> Manifest | None:
        path = root / MANIFEST
        if self.mounts.is_file(path) and real(path).is_relative_to(real(root)):
            with suppress(OSError):
                return read_manifest(self.mounts.read(path, MAX_BYTES))
        return None

    def _main_among(self, files: list[Path], folder: Path) -> Path | None:
        """The one game among some files; or if they are all definitions, any library.yaml."""
        if len(files) == 1:
            return None if files[0].is_symlink() else files[0]
        ranks = {path: _rank_as_game(self._composed(path)) for path in files if not path.is_symlink()}
        best = max(ranks.values(), default=0)
        games = [path for path, rank in ranks.items() if rank == best > 0]
        if len(games) > 1:
            some = listed([quoted(path.name) for path in games[:3]], "and")
            raise invalid_file(
                folder, f"This holds several games, such as {some}. Call the main one adventure.yaml."
            )
        return games[0] if games else next(filter(heads_folder, ranks), None)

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
                    found[path] = self._composed(path)
        return {
            path: node for path, node in found.items() if not any(map(node.get, ("foes", "start", "party")))
        }


def _needed(node: Scalar) -> Path:
    if found := on_shelf(node.text):
        return found.path
    names = [each.name for each in installed() if each.manifest and each.manifest.kind == "library"]
    fix = advice(node.text, names) if nearest(node.text, names) else "Add it with `solo install FILE`."
    raise node.invalid(f"The library {quoted(node.text)} is not installed. {fix}")


def _rank_as_game(document: Node) -> int:
    """An adventure's main file outranks its other parts, and they outrank its fights."""
    if document.get("scenes") or document.get("start"):
        return 2 + any(map(document.get, ("start", "include")))
    return int(bool(document.get("foes")))


def _same_name(one: str, other: str) -> bool:
    """As Windows and macOS compare them, so that content made there plays everywhere."""
    return normalize("NFC", one).casefold() == normalize("NFC", other).casefold()

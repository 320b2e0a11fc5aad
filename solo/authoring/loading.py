"""From a path, a shipped name or some text to content, or to all of its faults."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from solo.authoring.caching import cached
from solo.authoring.composing import compose
from solo.authoring.containers import not_a_mapping
from solo.authoring.decoding import decode
from solo.authoring.encounters import ENCOUNTER, STOCK_PAIR
from solo.authoring.faults import ContentError, Fault, Invalid, fold, nearest
from solo.authoring.files import SUFFIXES, Folder, content_files, main_file, on_shelf
from solo.authoring.library import PART_KEYS, LibraryReader, is_hero_file
from solo.authoring.nodes import Mapping, Node, Scalar, Source
from solo.authoring.open_tables import with_open_tables
from solo.authoring.stock import catalog_files, shipped, stock_catalog
from solo.authoring.story import finish_content, read_adventure
from solo.bundles.installed import installed_games
from solo.model.content import Catalog, Content
from solo.model.sheet import Recruit
from solo.paths import content_root

SPARRING_PARTNER = "bandit"


class Reading(NamedTuple):
    """`content` is whatever could be built, faults or none. A library builds none."""

    content: Content | None
    reader: LibraryReader

    @property
    def faults(self) -> list[Fault]:
        return self.reader.all_faults()

    @property
    def errors(self) -> list[Fault]:
        return [fault for fault in self.faults if fault.severity == "error"]

    @property
    def files(self) -> tuple[Path, ...]:
        """Every file that was read or tried, by its real path."""
        return tuple(self.reader.folder.opened)

    def playable(self, name: str) -> Content:
        errors = self.errors
        if self.content is None and not errors:
            message = "This file has no 'foes' or 'scenes' to play. Name it in the 'include' of one that has."
            errors = [Fault(name, 1, 1, message)]
        if self.content is None or errors:
            raise ContentError(errors, self.files)
        return self.content


def load_content(where: str | os.PathLike[str]) -> Content:
    """An encounter or adventure, by its path or its shipped name. Raises ContentError with every fault."""
    return load_with_files(where)[0]


def load_with_files(where: str | os.PathLike[str]) -> tuple[Content, tuple[Path, ...]]:
    """Content, and the files that it was read from, the main one first."""
    path = locate(where)
    if path.parent.parent != content_root() / "adventures":
        return _load(path)

    # A shipped campaign is big enough to slow the start of a game.
    def with_names() -> tuple[Content, list[str]]:
        content, files = _load(path)
        return content, [os.path.relpath(file, path.parent) for file in files]

    sources = [*catalog_files(), *path.parent.rglob("*")]
    content, names = cached(f"{path.parent.name}-{path.stem}", sources, tuple[Content, list[str]], with_names)
    return content, tuple(path.parent / name for name in names)


def _load(path: Path) -> tuple[Content, tuple[Path, ...]]:
    reading = read_file(path)
    if reading.errors and (whole := adventure_with(path)) and whole[0] != path and not whole[1].errors:
        message = f"This file needs the rest of its adventure. Name {whole[0]} instead."
        raise ContentError([Fault(str(path), 1, 1, message)], reading.files)
    return reading.playable(str(path)), reading.files


def load_party(where: str | os.PathLike[str]) -> tuple[tuple[Recruit, ...], Catalog]:
    """The hero of a hero's file or the party of any other, and the definitions that they draw on."""
    content = load_content(where)
    played = content.adventure or content.encounter
    return tuple(replace(hero, at="") for hero in played.party) if played else (), content.catalog


def load_text(text: str, name: str = "<text>") -> Content:
    """Content that is in no file, and so can name none."""
    return read_source(text, name).playable(name)


def locate(where: str | os.PathLike[str]) -> Path:
    """The main file of some content. Raises ContentError if there is none."""
    name = os.fspath(where)
    path = Path(os.path.expanduser(name))  # noqa: PTH111 (pathlib raises for an unknown user)
    is_folder = os.path.isdir(path)  # noqa: PTH112 (and for a name that is too long)
    if is_folder and (main := main_file(path)):
        return main
    if not is_folder and os.path.lexists(path):
        return path
    stock = {item.name: item.path for item in shipped()}
    if fold(name) in stock:
        return stock[fold(name)]
    if own := on_shelf(name):
        return own.path
    if is_folder:
        raise ContentError(
            [Fault(name, 1, 1, "This folder has no adventure.yaml. Add one, or name a file in it.")]
        )
    beside = content_files(path.parent)
    for other in beside:
        if other.name in (path.name + suffix for suffix in SUFFIXES):
            return other
    guess = nearest(name, [*map(str, beside), *stock, *installed_games()])
    fix = f"Did you mean '{guess}'?" if guess else "`solo list` shows what there is to play."
    raise ContentError(
        [Fault(name, 1, 1, f"There is no such file, and nothing shipped has that name. {fix}")]
    )


def adventure_with(path: Path) -> tuple[Path, Reading] | None:
    """The main file and the reading of the adventure that a file is part of, if there is one near."""
    for up in range(3):
        if main := main_file(Path(os.path.normpath(path.parent / ("../" * up)))):
            reading = read_file(main)
            return (main, reading) if Path(os.path.realpath(path)) in reading.files else None
    return None


@contextmanager
def no_collection() -> Iterator[None]:
    """Reading makes many objects and frees few, so hunting for cycles among them only wastes time."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


@no_collection()
def read_file(path: Path, folder: Folder | None = None) -> Reading:
    folder = folder or Folder(path.parent)
    try:
        work = folder.open_work(path)
    except Invalid as invalid:
        return _unreadable(invalid, folder)
    return _read(work.document, folder, work.title)


@no_collection()
def read_source(text: str, name: str) -> Reading:
    try:
        document = compose(Source(name, decode(text.encode(errors="replace"), name)))
    except Invalid as invalid:
        return _unreadable(invalid, Folder(None))
    return _read(document, Folder(None), "Untitled")


def _unreadable(invalid: Invalid, folder: Folder) -> Reading:
    reader = LibraryReader(folder, stock_catalog())
    reader.report(invalid)
    return Reading(None, reader)


def _read(document: Node, folder: Folder, title: str) -> Reading:
    reader = LibraryReader(folder, stock_catalog())
    content = reader.attempt(_content, document, title, reader)
    if not reader.check_mentions():
        # A name was used before it was defined, and spelt another way. Now its spelling is known.
        spellings, reader = reader.spellings, LibraryReader(folder, stock_catalog())
        reader.spellings = spellings
        content = reader.attempt(_content, document, title, reader)
        reader.check_mentions()
    return Reading(content, reader)


def _content(document: Node, title: str, reader: LibraryReader) -> Content | None:
    if document.is_null:
        raise document.invalid("This file is empty. The least that plays is 'foes: [goblin]'.")
    rest = reader.main = reader.with_parts(reader.gather(document))
    if not isinstance(rest, Mapping):
        raise not_a_mapping(rest)
    names = dict.fromkeys(fold(key.text) for key, _ in rest.pairs).keys()
    content = None
    if names >= {"foes", "scenes"}:
        reader.unread = True
        place = next(key for key, _ in rest.pairs if fold(key.text) == "foes")
        reader.error(place, "A file has 'foes' or 'scenes', not both. Move these under a scene's 'fight'.")
    elif "foes" not in names and any(
        nearest(name, ("scenes", "start"), sure=True) for name in islice(names, 50)
    ):
        content = reader.attempt(read_adventure, rest, reader)
    elif "foes" not in names and is_hero_file(rest):
        content = reader.attempt(_lone_encounter, _practice_bout(rest, title), reader)
    elif not names <= {"title", *PART_KEYS} or len(rest.pairs) == len(getattr(document, "pairs", ())):
        content = reader.attempt(_lone_encounter, rest, reader)
    catalog = reader.catalog()
    if content is None:
        return None
    catalog = replace(catalog, when=content.catalog.when)
    if content.adventure and content.adventure.open:
        catalog = with_open_tables(catalog)
    content = replace(content, title=content.title or title, catalog=catalog, phrases=reader.phrases)
    return finish_content(content, reader)


def _lone_encounter(node: Mapping, reader: LibraryReader) -> Content:
    party = node.get("party")
    if party is None or party.is_null:
        others = [pair for pair in node.pairs if pair[1] is not party]
        node = node.holding([*others, (node.saying("party"), node.saying(STOCK_PAIR))])
    encounter = ENCOUNTER.read(node, reader)
    return Content(encounter.title, stock_catalog(), encounter, rules=encounter.rules, house=encounter.house)


def _practice_bout(hero: Mapping, title: str) -> Mapping:
    """A hero's file plays as a fight with one stock foe."""
    name = hero.get("name")
    key = name if isinstance(name, Scalar) and fold(name.text) else hero.saying(title or "hero")
    return hero.holding([
        (hero.saying("title"), hero.saying("A Practice Bout")),
        (hero.saying("party"), hero.holding([(key, hero)])),
        (hero.saying("foes"), hero.saying(SPARRING_PARTNER)),
    ])  # fmt: skip

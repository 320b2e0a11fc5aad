"""Reading a file or some text into content, with all of its faults."""

import gc
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from solo.authoring.composing import compose
from solo.authoring.containers import not_a_mapping
from solo.authoring.decoding import decode
from solo.authoring.encounters import ENCOUNTER, STOCK_PAIR
from solo.authoring.faults import ContentError, Fault, Invalid, file_fault, fold, nearest
from solo.authoring.files import Folder
from solo.authoring.layout import main_file
from solo.authoring.library import PART_KEYS, LibraryReader, is_hero_file
from solo.authoring.nodes import Mapping, Node, Scalar, Source
from solo.authoring.open_tables import with_open_tables
from solo.authoring.stock import stock_catalog
from solo.authoring.story import finish_content
from solo.authoring.story.adventures import read_adventure
from solo.model.content import Content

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
            errors = [file_fault(name, message)]
        if self.content is None or errors:
            raise ContentError(errors, self.files)
        return self.content


def read_whole(path: Path) -> Reading:
    """Raises ContentError if the file is at fault only for being read apart from its adventure."""
    reading = read_file(path)
    if reading.errors and (whole := adventure_with(path)) and whole[0] != path and not whole[1].errors:
        message = f"This file needs the rest of its adventure. Name {whole[0]} instead."
        raise ContentError([file_fault(path, message)], reading.files)
    return reading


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
def load_file(path: Path) -> tuple[Content, tuple[Path, ...]]:
    """The tree of nodes is freed before the collector is back, which would otherwise search it all."""
    reading = read_whole(path)
    return reading.playable(str(path)), reading.files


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
    elif "foes" not in names and (
        "scenes" in names or any(_opens_a_story(name) for name in islice(names, 50))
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


def _opens_a_story(key: str) -> bool:
    return bool(nearest(key, ("scenes", "start"), sure=True))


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

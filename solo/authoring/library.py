"""Definitions that any file may hold, and `include` and `needs`, which bring in those of others."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any, cast

from solo.authoring.blocks import Block, Key
from solo.authoring.containers import Entries, ListOf, MapOf, declare, entries_of, items_of, pairs_of
from solo.authoring.creatures import CREATURE, TEMPERAMENT
from solo.authoring.delves import KIT
from solo.authoring.faults import Fault, Invalid, fold
from solo.authoring.files import Folder
from solo.authoring.generation import BAND, GROUND
from solo.authoring.kinds import NAME, TEXT, Def, Kind, Whole, scalar
from solo.authoring.layout import content_files
from solo.authoring.nodes import Mapping, Node, Scalar
from solo.authoring.powers import ITEM, PowerOf
from solo.authoring.reader import Reader
from solo.authoring.story.definitions import CLASS, TABLE
from solo.authoring.story.things import settle_offers
from solo.authoring.traits import CONDITION, TRAITS
from solo.authoring.tricks import MATERIAL, TRICK
from solo.model.content import Catalog

MAX_FILES = 2000

# Each is named as the field of the catalog that it fills.
SECTIONS = (
    Key("creatures", Entries(CREATURE, "creature"), "Creatures for `is`, `party` and `foes` to name."),
    Key("spells", Entries(PowerOf("spell"), "spell"), "Spells, and with `kind: ability` abilities."),
    Key("items", Entries(ITEM, "item"), "Items."),
    Key("conditions", Entries(CONDITION, "condition"), "Conditions and statuses."),
    Key("feats", Entries(TRAITS, "feat"), "Feats."),
    Key("temperaments", Entries(TEMPERAMENT, "temperament"), "Temperaments."),
    Key("classes", Entries(CLASS, "class"), "Hero classes."),
    Key("tables", Entries(TABLE, "table"), "Random tables."),
    Key("grounds", Entries(GROUND, "ground"), "Kinds of place, for generated maps."),
    Key("bands", Entries(BAND, "band"), "Creatures that belong together, for generated fights."),
    Key("materials", Entries(MATERIAL, "material"), "Tags for tiles, such as `burns`."),
    Key("tricks", Entries(TRICK, "trick"), "Stunts that can be improvised in any fight."),
    Key("delves", Entries(KIT, "delve kit"), "Parts for generated delves."),
)
PHRASES = MapOf(Def("phrase"), ListOf(TEXT))
LIBRARY_KEYS = (
    *SECTIONS,
    Key("phrases", PHRASES, "Your own wording for the narrator: a phrase's key to its variants."),
    Key("include", ListOf(TEXT), "Files or folders of definitions, by their paths from this file."),
    Key(
        "needs",
        ListOf(NAME),
        "Installed libraries, by their names. Your own definitions are laid over theirs.",
    ),
    Key("edition", Whole(1, 2), "With 2, `{braces}` in this file's text are filled in.", default="1"),
    Key("author", ListOf(TEXT), "Who wrote it."),
    Key("version", TEXT, "Which release of it this is, such as `1.2`."),
    Key("licence", TEXT, "What others may do with it, such as `CC BY 4.0`."),
    Key("license", TEXT, "The same as `licence`."),
    Key("credit", ListOf(TEXT), "Whose work it draws on, and under what licence."),
)
LIBRARY = Block(
    "library",
    "Definitions of your own, laid over the stock ones. An encounter or an adventure takes these keys too.",
    dict[str, Any],
    LIBRARY_KEYS,
)

_BY_NAME = {key.name: key for key in LIBRARY_KEYS}
# What an included file may add to the adventure that includes it.
PART_KEYS = ("scenes", "clocks", "effects", "flags", "factions", "jobs", "events", "places", "lessons")


def _entries(section: Key) -> Entries[Any]:
    return cast(Entries[Any], section.kind)


def by_noun(catalog: Catalog) -> dict[str, dict[str, Any]]:
    return {_entries(section).noun: getattr(catalog, section.name) for section in SECTIONS}


def is_hero_file(node: Node) -> bool:
    return any(isinstance(node.get(key), Scalar) for key in ("hp", "is", "class"))


class LibraryReader(Reader):
    """A reader that takes in the definitions of each file that it opens."""

    def __init__(self, folder: Folder, stock: Catalog) -> None:
        super().__init__(folder, by_noun(stock))
        self.phrases: dict[str, tuple[str, ...]] = {}
        self.parts: dict[str, list[tuple[Scalar, Node]]] = {key: [] for key in PART_KEYS}
        self.main: Node | None = None  # The main file's own keys, with those parts.
        self._rests: dict[Node, Node] = {}
        self._needed: list[Node] = []
        self._covered: dict[tuple[str, str], tuple[Kind[Any], Node]] = {}  # A library's, under a namesake.

    def open(self, node: Scalar) -> Node:
        return self.gather(self.folder.open(self.folder.find(node)))

    def gather(self, document: Node) -> Node:
        """Take in a file's definitions, and those of all that it includes. Returns its other keys."""
        self._gather([document], document)
        # Libraries come last, so that the content's own definitions are there to cover theirs.
        while self._needed:
            library = self.attempt(self._library, self._needed.pop(0))
            self.unread |= library is None
            self._gather([library] if library else [])
        return self._rests[document]

    def _gather(self, waiting: list[Node], whole: Node | None = None) -> None:
        for file in waiting:
            if file not in self._rests:
                self._rests[file] = self._take(file, waiting)
                if file is not whole:
                    self.attempt(self._take_parts, self._rests[file])

    def _library(self, node: Node) -> Node:
        return self.folder.library(node.saying(NAME.read(node, self))).document

    def lookup(self, noun: str, node: Scalar) -> Any:
        """An own definition may start from its namesake in a library, as from a stock one."""
        key = (noun, self.spellings[noun].get(fold(node.text), ""))
        if key in self._making and key in self._covered:
            kind, definition = self._covered.pop(key)
            return kind.read(definition, self)
        if key in self._making and self.unread and key[1] not in self.stock.get(noun, ()):
            raise Invalid  # The namesake may be in a library that is missing.
        return super().lookup(noun, node)

    def all_faults(self, more: Iterable[Fault] = ()) -> list[Fault]:
        """A library's warnings are for its own author."""
        faults = super().all_faults(more)
        return [
            each for each in faults if each.severity == "error" or not self.folder.library_with(each.file)
        ]

    def catalog(self) -> Catalog:
        for noun in ("creature", "class"):  # These may define others as they are read.
            self.definitions(noun)
        settle_offers(self)
        parts: dict[str, Any] = {
            section.name: self.definitions(_entries(section).noun) for section in SECTIONS
        }
        return Catalog(**parts)

    def _take(self, document: Node, waiting: list[Node]) -> Node:
        self.sources.append(document.source)
        self.unread |= bool(document.source.doubted)
        if not isinstance(document, Mapping):
            return document
        self.top_keys[document.place] = list(_BY_NAME)
        rest = []
        hero = is_hero_file(document)
        for name, node in pairs_of(document, self):
            key = _BY_NAME.get(fold(name.text))
            if key is None or (hero and key.name in ("spells", "items", "feats")):
                rest.append((name, node))
            elif node.is_null:
                continue
            elif key.name == "include":
                for item in items_of(node):
                    included = self.attempt(self._included, item)
                    self.unread |= included is None
                    waiting += included or ()
            elif key.name == "needs":
                self._needed += items_of(node, split=True)
            elif key.name == "phrases":
                self.phrases = (self.attempt(PHRASES.read, node, self) or {}) | self.phrases
            elif key in SECTIONS:
                self.attempt(self._declare, key, node)
            else:
                self.attempt(key.kind.read, node, self)
        return document.holding(rest)

    def _declare(self, section: Key, node: Node) -> None:
        noun, kind = _entries(section).noun, _entries(section).values
        library = self.folder.library_with(node.source.name)
        for key, value in entries_of(node, self):
            name = self.spellings[noun].get(fold(key.text), "")
            first = self.places[noun].get(name)
            if library and first and self.folder.library_with(first.source.name) is not library:
                self._covered.setdefault((noun, name), (kind, value))
            else:
                self.attempt(declare, noun, kind, key, value, self)

    def _included(self, node: Node) -> list[Node]:
        named = scalar(node, "the path of a file")
        path, mounts = self.folder.find(named, folders=True), self.folder.mounts
        paths: list[Path] = content_files(path, mounts) if mounts.is_folder(path) else [path]
        if len(self.folder.opened) + len(paths) > MAX_FILES:
            raise node.invalid(f"This is over the limit of {MAX_FILES:,} files.")
        opened = [self.attempt(self.folder.open, self.folder.confine(path, named)) for path in paths]
        if None in opened:
            self.unread = True
        return [document for document in opened if document]

    def _take_parts(self, rest: Node) -> None:
        if not isinstance(rest, Mapping):
            LIBRARY.fields(rest, self)
            return
        strays = []
        for name, node in rest.pairs:
            if fold(name.text) in PART_KEYS and not node.is_null:
                self.parts[fold(name.text)] += entries_of(node, self)
            elif fold(name.text) not in ("title", *PART_KEYS):
                strays.append((name, node))
        if rest.get("foes"):
            raise rest.invalid(
                "This file is an encounter. Name it in a scene's 'fight', and not in 'include'."
            )
        LIBRARY.fields(rest.holding(strays), self)

    def with_parts(self, document: Node) -> Node:
        """A main file's keys, with the scenes and clocks of its included files added."""
        if not isinstance(document, Mapping):
            return document
        pairs = list(document.pairs)
        for key, added in self.parts.items():
            if added:
                own = document.get(key)
                mine = own.pairs if isinstance(own, Mapping) else []
                pairs = [pair for pair in pairs if pair[1] is not own or not (mine or own.is_null)]
                pairs.append((added[0][0].saying(key), document.holding([*mine, *added])))
        return document.holding(pairs)

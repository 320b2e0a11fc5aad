"""Who is in a fight: the entries of `party`, `foes` and `spawn`, numbered and placed."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import chain
from pathlib import PurePath
from typing import NamedTuple

from msgspec.structs import replace

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import ListOf, items_of, pairs_of
from solo.authoring.creatures import CREATURE, base_name, build_sheet
from solo.authoring.faults import Invalid, as_id, fold, in_words
from solo.authoring.kinds import NAME, Kind, Name, Schema, Whole, any_of, whole_number
from solo.authoring.language import Number
from solo.authoring.layout import is_file_name
from solo.authoring.maps import SPOT, squares_of
from solo.authoring.nodes import Mapping, Node, Scalar
from solo.authoring.reader import MAX_CHAIN, Reader
from solo.authoring.traits import CONDITIONS
from solo.model.english import plural, singulars, unused
from solo.model.sheet import Recruit, Sheet
from solo.model.terms import FOES, HEROES, MAX_CREATURES

TOO_MANY = f"This is over the limit of {MAX_CREATURES} creatures in a fight."
_MISTAKEN_SIDES = {
    **dict.fromkeys(("hero", "heros", "party", "ally", "allies"), HEROES),
    **dict.fromkeys(("foe", "enemy", "enemies"), FOES),
}


class Side(Name):
    """All its spellings become the first."""

    def read(self, node: Node, reader: Reader) -> str:
        name = super().read(node, reader)
        if usual := _MISTAKEN_SIDES.get(name):
            reader.warn(node, f"'{name}' is a third side, which fights both. Did you mean '{usual}'?")
        return reader.spellings["side"].setdefault(fold(name), name)


_PLACING = (
    Key("count", Number(Whole(1, MAX_CREATURES, limit=TOO_MANY)), "How many: `thug`, `thug-2` and so on.",
        default="one for each place"),
    Key("at", ListOf(SPOT), "Where it starts. A digit puts one on each such mark of the map.",
        default="a free digit, or by zone"),
    Key("side", Side(), "`heroes`, `foes`, or a side of your own that fights both.",
        default="by where it is listed"),
    Key("conditions", CONDITIONS, "What it starts with."),
)  # fmt: skip
_PLACING_NAMES = frozenset(key.name for key in _PLACING)

ENTRY = Block(
    "combatant",
    "One entry of `party`, `foes` or `spawn`: a [creature](#creature), with these keys as well.",
    Sheet,
    _PLACING,
    short="is",
    extends=CREATURE,
)


class Entry(NamedTuple):
    """`named` is whether the author chose its id, rather than listed a stock name."""

    id: str
    named: bool
    sheet: Sheet
    placing: Fields


class Roster(Kind[tuple[Recruit, ...]]):
    """Id to creature, or a list of names, stat blocks and files."""

    label = f"id to {ENTRY.label}, or a list"
    parts = (ENTRY,)

    def __init__(self, side: str, named_as: str = "") -> None:
        self.side = side
        self.named_as = named_as or side  # Heroes take proper names and `they`.

    def read(self, node: Node, reader: Reader) -> tuple[Recruit, ...]:
        listed = _listed(node, reader)
        if len(listed) > MAX_CREATURES:
            raise node.invalid(TOO_MANY)
        if not listed:
            raise node.invalid("Nobody is listed here. Name at least one creature.")
        with reader.within(cast={**reader.cast, **cast_of(node)}):
            entries = [reader.attempt(self._entry, key, value, reader) for key, value in listed]
        recruits = self._recruit([entry for entry in entries if entry], node, reader)
        if None in entries:
            raise Invalid
        return recruits

    def _entry(self, key: Scalar | None, node: Node, reader: Reader) -> Entry:
        if key and _is_outdented(key, node):
            message = "is lined up with the creatures, and so is read as one. Indent it under its creature."
            raise key.invalid(f"'{key.text}' {message}")
        fields = _fields(key, node, reader)
        placing = Fields({name: fields.pop(name) for name in _PLACING_NAMES if name in fields})
        placing.node, placing.nodes = key or node, fields.nodes
        named = base_name(fields)
        base = _resolve(named, [node], reader, self.named_as) if named else None
        if key:
            name = NAME.read(key, reader)
        elif "name" in fields and fold(fields["name"]):
            name = as_id(fields["name"])
        elif named and base:
            name = as_id(base.name) if is_file_name(named.text) else _id_of(named.text, reader)
        else:
            raise node.invalid("A stat block in a list needs a 'name' or an 'is'.")
        called = in_words(name)
        # `rat-2: rat` is one more rat, and not a creature called "rat 2".
        forms = {fold(name), fold(name.rstrip("0123456789").removesuffix("-"))}
        if base and named and (not key or forms & {fold(named.text), fold(base.name)}):
            called = base.name
        elif self.named_as == HEROES or (base and base.name[:1].isupper()):
            called = called.title()
        sheet = _sheet(fields, base, called, reader, self.named_as)
        return Entry(name, key is not None, sheet, placing)

    def _recruit(self, entries: list[Entry], node: Node, reader: Reader) -> tuple[Recruit, ...]:
        reserved = {fold(entry.id) for entry in entries if entry.named}
        taken: set[str] = set()
        sharers = Counter(spot for entry in entries for spot in entry.placing.get("at", ()))
        dealt: Counter[str] = Counter()
        recruits: list[Recruit] = []
        for entry in entries:
            side = entry.placing.get("side", self.side)
            hostile = entry.placing.get("side") == FOES
            # A count that is worked out in play is one recruit until then.
            rolled = entry.placing.pop("count") if isinstance(entry.placing.get("count"), str) else ""
            if rolled:
                entry.placing["count"] = 1
            for square in _squares(entry.placing, sharers, dealt, reader):
                own = entry.named and fold(entry.id) not in taken
                name = entry.id if own else unused(entry.id, taken | reserved, fold)
                taken.add(fold(name))
                conditions = entry.placing.get("conditions", ())
                recruits.append(Recruit(name, entry.sheet, side, square, conditions, rolled, hostile))
                reader.entries[id(recruits[-1])] = (recruits[-1], entry.placing)
                if len(recruits) > MAX_CREATURES:
                    raise node.invalid(TOO_MANY)
        return tuple(recruits)

    def schema(self) -> Schema:
        entry = any_of(ENTRY.schema(), {"type": ["integer", "null"]})
        by_id = {"type": "object", "additionalProperties": entry}
        return any_of(by_id, {"type": "array", "items": any_of(ENTRY.schema(), by_id)}, {"type": "string"})


def cast_of(*rosters: Node | None) -> dict[str, Node]:
    """The entries that `is` may name. One that is only its stock namesake is left to the stock."""
    cast = {}
    for key, node in _named(roster for roster in rosters if roster):
        base = node.get("is") or node
        if not _only_places(node) and not (isinstance(base, Scalar) and fold(base.text) == fold(key.text)):
            cast[fold(key.text)] = node
    return cast


def _named(rosters: Iterable[Node]) -> list[tuple[Scalar, Node]]:
    mappings = [item for roster in rosters for item in items_of(roster) if isinstance(item, Mapping)]
    return [pair for mapping in mappings if not _is_stat_block(mapping) for pair in mapping.pairs]


def _is_stat_block(node: Mapping) -> bool:
    return any(isinstance(node.get(key), Scalar) for key in ("is", "hp", "name", "class"))


def _singular(name: str, reader: Reader) -> str:
    """The creature of which this is the plural, if it is not the name of one."""
    irregular = (id for id in reader.spellings["creature"].values() if fold(plural(id)) == fold(name))
    return next((one for one in chain(singulars(name), irregular) if reader.knows("creature", one)), name)


def _is_outdented(key: Scalar, node: Node) -> bool:
    """Whether an entry is really a key of the one above, such as its `attacks`."""
    inner = [name.text for name, _ in node.pairs] if isinstance(node, Mapping) else []
    return bool(inner) and ENTRY.has(key.text) and not any(map(ENTRY.has, inner))


def _only_places(node: Node) -> bool:
    """Whether an entry says nothing of what the creature is, so that its id must."""
    if isinstance(node, Mapping):
        return all(fold(key.text) in _PLACING_NAMES for key, _ in node.pairs)
    return isinstance(node, Scalar) and (node.is_null or whole_number(node.text) is not None)


def _listed(node: Node, reader: Reader) -> list[tuple[Scalar | None, Node]]:
    listed: list[tuple[Scalar | None, Node]] = []
    for item in items_of(node, split=True):
        if isinstance(item, Mapping) and not _is_stat_block(item):
            listed += pairs_of(item, reader)
        else:
            listed.append((None, item))
    return listed


def _fields(key: Scalar | None, node: Node, reader: Reader) -> Fields:
    """An entry's keys, with the short ways to write one filled out: `goblin: 3`, `3 goblins`, `goblin x3`."""
    given: dict[str, Node] = {}
    if isinstance(node, Scalar):
        count, _, name = node.text.partition(" ")
        if times := re.fullmatch(r"(.{1,100}) [x\u00d7] ?([0-9]+)", node.text):
            name, count = times.groups()
        if key and _only_places(node):
            given = {"is": key, "count": node}
        elif count.isdigit() and name and not is_file_name(name):
            name = _singular(name, reader)
            given = {"is": node.saying(name), "count": node.saying(count)}
        if given:
            node = Mapping(*node.place, [(node.saying(k), v) for k, v in given.items()])
    fields = ENTRY.fields(node, reader)
    if key and _only_places(node) and (reader.knows("creature", key.text) or fold(key.text) in reader.cast):
        fields["is"] = key
    fields.node = key or node
    return fields


def _id_of(name: str, reader: Reader) -> str:
    return reader.spellings["creature"].get(fold(name)) or as_id(name)


def _sheet(fields: Fields, base: Sheet | None, name: str, reader: Reader, side: str) -> Sheet:
    unsaid = side == HEROES and base is None and "pronoun" not in fields
    sheet = build_sheet(fields, base, name, reader)
    return replace(sheet, pronoun="they") if unsaid else sheet


def _resolve(named: Scalar, chain: list[Node], reader: Reader, side: str) -> Sheet:
    """The creature that `is` names: a file, another entry, or one of the catalog."""
    name, node = in_words(named.text), reader.cast.get(fold(named.text))
    if is_file_name(named.text):
        name = in_words(PurePath(named.text).stem).title()
        node = reader.open(named)
    if node is None or (node in chain and reader.knows("creature", named.text)):
        sheet: Sheet = reader.lookup("creature", named)
        return sheet
    if node in chain or len(chain) > MAX_CHAIN:
        raise named.invalid(f"'{named.text}' is made from itself. Start one of them from something else.")
    fields = _fields(None, node, reader)
    for placing in _PLACING_NAMES:
        fields.pop(placing, None)
    further = base_name(fields)
    base = _resolve(further, [*chain, node], reader, side) if further else None
    return _sheet(fields, base, name, reader, side)


def _squares(placing: Fields, sharers: Counter[str], dealt: Counter[str], reader: Reader) -> list[str]:
    """A square for each creature of an entry. Those left over share the last, and stand near it."""
    count: int = placing.get("count", 0)
    squares: list[str] = []
    for spot in placing.get("at", ()):
        marked = squares_of(spot, reader)
        if reader.ground:
            reader.ground.claimed.add(spot)
        share = (count or 1) if sharers[spot] > 1 or spot == "@" else len(marked)
        squares += marked[dealt[spot] : dealt[spot] + share] or marked[-1:]
        dealt[spot] += share
    squares = squares or [""]
    return (squares + squares[-1:] * count)[: count or len(squares)]


PARTY = Roster(HEROES)
FOE_ROSTER = Roster(FOES)
ALLIES = Roster(HEROES, named_as=FOES)

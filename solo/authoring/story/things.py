"""The keys of things, which of them can be taken, and the items that need no definition."""

from collections.abc import Iterable

from msgspec.structs import replace

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import Entries, MapOf, items_of
from solo.authoring.effects import AKA, CHOICE, EFFECT, PHRASES, WHEN
from solo.authoring.faults import fold
from solo.authoring.kinds import OFFER, TEXT, Kind, Ref, Schema, any_of, scalar
from solo.authoring.nodes import Mapping, Node
from solo.authoring.reader import Reader
from solo.authoring.story.choices import PROSE
from solo.authoring.story.names import names_read
from solo.language.text import joined
from solo.model.english import TRUTHS
from solo.model.powers import Item
from solo.model.story import Scene, Thing

_ITEM = Ref("item")
_UNDECIDED = "thing that may be an item"


class Portable(Kind[str | bool]):
    label = "item, or true or false"

    def read(self, node: Node, reader: Reader) -> str | bool:
        truth = TRUTHS.get(scalar(node, self.label).text.strip().lower())
        return _ITEM.read(node, reader) if truth is None else truth

    def schema(self) -> Schema:
        return TEXT.schema()


def _finish_thing(fields: Fields, reader: Reader) -> Thing:
    """Whether a thing that does not say can be taken is left to `settle_things`."""
    item = fields.pop("item", None)
    thing = Thing(**fields, item=item if isinstance(item, str) else "")
    if item is None:
        reader.places[_UNDECIDED][str(id(thing))] = fields.node
    return _as_item(thing, fields.node, reader) if item is True else thing


def _as_item(thing: Thing, node: Node, reader: Reader) -> Thing:
    """The thing, giving the item that has its id. If there is none, a plain one is made of it."""
    text = joined([passage.text for passage in thing.text if not passage.when])
    _ensure_item(Item(thing.id, thing.name, text), node, reader)
    return replace(thing, item=reader.spellings["item"][fold(thing.id)])


def _ensure_item(item: Item, node: Node, reader: Reader) -> None:
    if not _is_item(item.id, reader):
        made = reader.define("item", item.id, node)
        reader.promise("item", made, lambda: replace(item, id=made))


def _is_item(name: str, reader: Reader) -> bool:
    known = reader.spellings["item"].get(fold(name))
    return known in reader.stock["item"] or known in reader.places["item"]


def settle_things(scenes: Iterable[Scene], reader: Reader) -> None:
    """A thing can be taken if the file treats it as an item: as a key, as a gift, or in an `if`."""
    wanted = _used(reader) | {fold(mention.id) for mention in reader.mentions if mention.noun == "item"}
    for scene in scenes:
        for key, thing in scene.things.items():
            node = reader.places[_UNDECIDED].get(str(id(thing)))
            if node and (thing.taken or fold(key) in wanted or _is_item(key, reader)):
                scene.things[key] = _as_item(thing, node, reader)


def settle_offers(reader: Reader) -> None:
    """An item that is given in one place and used in another is no slip, and is made a plain one."""
    used = _used(reader)
    for _, name, node in reader.mentions:
        if node in reader.offers and fold(name) in used:
            _ensure_item(Item(name), node, reader)


def _used(reader: Reader) -> set[str]:
    """The folded names that are asked for as items: as a key, by `take` or `accepts`, or in an `if`."""
    used = {
        fold(name) for noun, name, node in reader.mentions if noun == "item" and node not in reader.offers
    }
    for name, _ in names_read(reader):
        if not reader.knows("flag", name) and not reader.knows("clock", name):
            used.add(fold(name.removeprefix("item.")))
    return used


NAMING = (
    Key("name", TEXT, "What it is called. With a capital it takes no article.", default="its id"),
    AKA,
    Key("text", PROSE, "What `examine` shows."),
    Key("if", WHEN, "It is there only if this holds.", field="when"),
)

THING = Block("thing", "Something to examine, take or use.", Thing, short="text", finish=_finish_thing, keys=(
    *NAMING,
    Key("item", Portable(), "What `take` gives; `true` makes a plain item of the thing.",
        default="true if the file uses its id as an item"),
    PHRASES,
    Key("found", EFFECT, "When it is first examined."),
    Key("taken", EFFECT, "When it is taken."),
    Key("use", CHOICE, "What `use THING` picks."),
    Key("accepts", MapOf(_ITEM, CHOICE), "What `use ITEM on THING` picks."),
))  # fmt: skip

SCENERY = Block(
    "scenery", "Something to examine that is never listed or taken. Text alone describes it.",
    Thing, short="text", keys=NAMING, finish=lambda fields, reader: Thing(**fields, listed=False),
)  # fmt: skip


class Things(Entries[Thing]):
    """Id to thing, or a list of items."""

    def read(self, node: Node, reader: Reader) -> dict[str, Thing]:
        if isinstance(node, Mapping):
            return super().read(node, reader)
        things: dict[str, Thing] = {}
        for part in items_of(node, split=True):
            if isinstance(part, Mapping):
                things |= super().read(part, reader)
            elif id := reader.attempt(OFFER.read, part, reader):
                things[id] = Thing(id, item=id)
        return things

    def schema(self) -> Schema:
        by_id = super().schema()
        return any_of(by_id, {"type": "array", "items": any_of(by_id, _ITEM.schema())}, _ITEM.schema())

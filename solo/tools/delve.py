"""A generated delve, written as an ordinary adventure."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct

from solo.authoring import stock_catalog
from solo.board import Tile, parse_square
from solo.generation.delves.casting import Brief
from solo.generation.delves.scenes import Delve, make_delve
from solo.model.base import to_data
from solo.model.effects import Choice, Effect
from solo.model.encounter import Encounter
from solo.model.sheet import Recruit, Sheet
from solo.model.story import Exit, Passage, Scene, Thing
from solo.story.prisoners import kind_of
from solo.tools.importing.output import Imported, as_yaml

Keys = dict[str, Any]

_ENDINGS = {
    "delivered": Effect(coins="60", ending="delivered"),
    "changed-sides": Effect(coins="30", ending="changed-sides"),
    "empty-handed": Effect(ending="empty-handed"),
}
_SHORT: dict[type, str] = {Passage: "text", Exit: "to", Effect: "say", Tile: "terrain"}


def standalone_delve(seed: int, party: Sequence[Sheet] = (), words: str = "") -> Delve:
    """With no party, it is for the stock pair."""
    catalog = stock_catalog()
    party = party or [catalog.creatures[id] for id in ("brea", "wick")]
    return make_delve(catalog, Brief(str(seed), party, _ENDINGS, words=words, standalone=True))


def write_delve(seed: int, party: Sequence[Sheet] = (), words: str = "") -> str:
    """The text of the file. The same seed gives the same text."""
    title, intro, annex = standalone_delve(seed, party, words)
    parts = {key: _written(getattr(annex, key)) for key in ("items", "clocks", "defeat")}
    head = {"edition": 2, "title": title, "intro": intro, **parts}
    body = as_yaml(Imported(head, "scenes", _written(annex.scenes), {}))
    return f"# Written by `solo new delve --seed {seed}`. Change whatever you like.\n{body}"


def _written(value: Any) -> Any:
    """A part of the model, as an author would write it."""
    if isinstance(value, dict):
        return {key: _written(one) for key, one in value.items()}
    if isinstance(value, tuple):
        return [_written(one) for one in value]
    if not isinstance(value, Struct):
        return to_data(value)
    names = {"when": "if", "effect": "then"} if isinstance(value, Exit) else {"when": "if"}
    keys = {names.get(key, key): _written(getattr(value, key)) for key in to_data(value) if key != "id"}
    if isinstance(value, Choice):
        del keys["effect"]
        return keys | {key: _written(getattr(value.effect, key)) for key in to_data(value.effect)}
    if isinstance(value, Encounter):
        keys |= {"map": _drawn(value), "foes": {foe.id: _foe(foe) for foe in value.foes}}
        del keys["starts"]
    if isinstance(value, Thing) and value.item == value.id:
        del keys["item"]
    if isinstance(value, Scene) and "ambush" in value.standoff:
        del keys["standoff"]["ambush"]["success"]  # The loader adds the surprise.
    keys = {
        key: one[0] if key == "text" and isinstance(one, list) and len(one) == 1 else one
        for key, one in keys.items()
    }
    return keys[short] if list(keys) == [short := _SHORT.get(type(value), "")] else keys


def _drawn(fight: Encounter) -> str:
    grid = [list(row) for row in fight.map]
    for column, row in filter(None, map(parse_square, fight.starts)):
        grid[row][column] = "@"
    return "".join(f"{''.join(row)}\n" for row in grid)


def _foe(foe: Recruit) -> Keys:
    kind = kind_of(foe.id)
    stock = stock_catalog().creatures[kind]
    changed = [key for key in stock.__struct_fields__ if getattr(stock, key) != getattr(foe.sheet, key)]
    return {"is": kind, "at": foe.at, **{key: getattr(foe.sheet, key) for key in changed}}

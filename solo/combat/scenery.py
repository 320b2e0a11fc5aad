"""What there is on the field to improvise with."""

import re
from functools import lru_cache
from typing import NamedTuple

from solo.board import Board, Tile
from solo.combat.core import Fight
from solo.model.content import Catalog
from solo.model.creature import Creature
from solo.model.tricks import Trick


class Prop(NamedTuple):
    name: str
    squares: int = 0  # With none it is always at hand: it is carried, or the field has no map.
    item: str = ""

    @property
    def id(self) -> str:
        return "-".join(words_in(self.name))


@lru_cache(maxsize=256)
def words_in(name: str) -> tuple[str, ...]:
    return tuple(re.findall(r"[^\W_]+", name.casefold().replace("'", "")))


def name_as(catalog: Catalog, tile: Tile, tag_id: str) -> str:
    """What the tile is called if it has this tag, and otherwise ""."""
    tag = catalog.materials.get(tag_id)
    plain = tag.terrain.get(tile.terrain, "") if tag else ""
    if tile.tags is not None:
        return (tile.name or plain or tile.terrain) * (tag_id in tile.tags)
    if not tile.name:
        return plain
    stems = {stem for word in words_in(tile.name) for stem in (word, word[:-1] * word.endswith("s"))}
    if tag and not stems.isdisjoint(tag.words):
        return tile.name
    is_known = any(not stems.isdisjoint(other.words) for other in catalog.materials.values())
    return tile.name * bool(plain and not is_known)


def tagged(fight: Fight, tag_id: str) -> list[Prop]:
    """Those with names of their own come first. On a bare field, all that its legend lists is at hand."""
    board = fight.board
    squares_of = drawn(board)
    is_bare = list(squares_of) == ["."]
    found: dict[str, int] = {}
    symbols = [*fight.state.legend, "."] if is_bare else list(squares_of)
    for symbol in sorted(symbols, key=lambda symbol: not board.legend[symbol].name):
        if name := name_as(fight.catalog, board.legend[symbol], tag_id):
            found[name] = found.get(name, 0) | (0 if is_bare else squares_of[symbol])
    return [Prop(name, squares) for name, squares in found.items()]


def props_for(fight: Fight, actor: Creature, trick: Trick) -> list[Prop]:
    """What it could be done with. One that needs nothing has a single prop with no name."""
    items = fight.catalog.items
    carried = [Prop(items[id].called, item=id) for id in trick.items if id in actor.items and id in items]
    if trick.uses:
        return tagged(fight, trick.uses) + carried
    return carried if trick.items else [Prop("")]


def is_a_ruling(trick: Trick) -> bool:
    """Whether it is told in the player's own words, and so needs nothing."""
    return "{deed}" in trick.text


def at_hand(fight: Fight, actor: Creature) -> list[str]:
    """The tricks that have something to be done with, and need no words from the player."""
    tricks = fight.catalog.tricks
    tags = {tag for tag in {trick.uses for trick in tricks.values()} if tag and tagged(fight, tag)}
    return [
        id
        for id, trick in tricks.items()
        if not is_a_ruling(trick)
        and (
            trick.uses in tags
            or any(item in actor.items for item in trick.items)
            or not (trick.uses or trick.items)
        )
    ]


@lru_cache(maxsize=16)
def drawn(board: Board) -> dict[str, int]:
    """The squares of each symbol on the map."""

    def squares(symbol: str) -> int:
        marks = "0".join("".join("01"[one == symbol] for one in row) for row in board.rows)
        return int(marks[::-1], 2)

    return {symbol: squares(symbol) for symbol in sorted(set("".join(board.rows)))}

"""Squares, as people name them: "c3", "3c", "two north"."""

import re
from functools import partial

from solo.board import parse_square, square_name, squares_in
from solo.combat.core import Fight
from solo.commands.english.nouns import Noun, matches
from solo.commands.english.words import Words, count_in
from solo.errors import Refusal
from solo.model.creature import Creature
from solo.narration.views.grid import TERRAIN_NAMES
from solo.story.directions import COMPASS, full_form

_ON_SCREEN = {"up": "north", "down": "south", "left": "west", "right": "east"}
_IDLE = frozenset(
    {"to", "the", "at", "on", "onto", "into", "square", "squares", "space", "spaces", "step", "steps", "by"}
)
_OTHER_NAMES = {"water": ("river", "stream", "pool"), "drop": ("pit", "hole")}
_FEET = ("feet", "foot", "ft")
_FEET_A_SQUARE = 5
_ROW_FIRST = re.compile(r"([0-9]{1,3})([a-z]{1,2})")


def square_in(fight: Fight, walker: Creature, words: Words) -> int | None:
    """None if the words are not a place. Raises Refusal for one that is off the map."""
    words = tuple(word.replace("-", "") for word in words if word not in _IDLE)
    written = "".join(words) if len(words) == 1 or (len(words) == 2 and any(map(str.isdigit, words))) else ""
    # "e 3" is a square, and "3 e" is three to the east.
    position = parse_square(written) if written.isascii() else None
    if position is None and (way := _heading(words)):
        column, row = fight.board.position(walker.at)
        position = column + way[0], row + way[1]
    if (
        position is None
        and (swapped := _ROW_FIRST.fullmatch(written))
        and written[-2:] not in ("st", "nd", "rd", "th")
    ):
        position = parse_square(swapped[2] + swapped[1])
    if position is None:
        return None
    square = fight.board.square_at(*position)
    if square is None and not fight.rules.space.has_squares:
        return walker.at  # The action says that there are no squares.
    if square is None:
        corner = square_name(fight.board.width - 1, fight.board.height - 1)
        raise Refusal(f"That is off the map, which runs from a1 to {corner}.")
    return square


def nearest_ground(fight: Fight, walker: Creature | None, words: Words, among: int) -> int | None:
    """The closest of these squares whose ground the words name: "the bridge", "water", "the cart"."""
    board = fight.board
    tiles = [board.legend[noun.id] for noun in matches(words, _kinds_of_ground(fight), loosely=False)]
    if not tiles or not fight.rules.space.has_squares:
        return None
    squares = squares_in(among & board.mask_of(*(tile.terrain for tile in tiles)))
    origin = walker.at if walker else 0
    return min(
        (at for at in squares if board.tile(at) in tiles), key=partial(board.distance, origin), default=None
    )


def features(fight: Fight) -> list[Noun]:
    """The kinds of ground that a player might speak of."""
    return [
        Noun(
            noun.names[0] * (not noun.called), noun.called or noun.names[0], (noun.names[0], *noun.names[2:])
        )
        for noun in _kinds_of_ground(fight)
        if noun.called or noun.names[0] in ("water", "bridge", "drop", "cover", "door")
    ]


def _kinds_of_ground(fight: Fight) -> list[Noun]:
    return [
        Noun(
            symbol,
            tile.name,
            (tile.terrain, TERRAIN_NAMES[tile.terrain], *_OTHER_NAMES.get(tile.terrain, ())),
        )
        for symbol, tile in fight.board.legend.items()
    ]


def _heading(words: Words) -> tuple[int, int] | None:
    named = [_ON_SCREEN.get(word) or full_form(word) for word in words]
    ways = [COMPASS[name] for name in named if name in COMPASS]
    others = [name for name in named if name not in (*COMPASS, *_FEET)]
    counts = [count_in(word) or 0 for word in others]
    if not ways or len(ways) > 2 or len(counts) > 1 or 0 in counts:
        return None
    count = counts[0] if counts else 1
    count = max(1, count // _FEET_A_SQUARE) if set(words) & set(_FEET) else count
    return count * sum(way[0] for way in ways), count * sum(way[1] for way in ways)

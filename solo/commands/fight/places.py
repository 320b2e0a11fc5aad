"""Squares, as people name them: "c3", "3c", "two north", "the bridge"."""

import re
from functools import partial
from itertools import pairwise, takewhile

from solo.board import parse_square, square_name, squares_in
from solo.combat import routes, scenery
from solo.combat.core import Fight
from solo.commands.english.language import word_list
from solo.commands.english.nouns import Noun, matches
from solo.commands.english.words import Words, count_in
from solo.errors import Refusal
from solo.model.creature import Creature
from solo.model.english import capital
from solo.narration.display.grid import TERRAIN_NAMES
from solo.story.directions import COMPASS, full_form

_ON_SCREEN = {"up": "north", "down": "south", "left": "west", "right": "east"}
_FEET = ("feet", "foot", "ft")
_FEET_A_SQUARE = 5
_ROW_FIRST = re.compile(r"([0-9]{1,3})([a-z]{1,2})")
_IN_A_GOAL = re.compile(r"\bthe ([a-z ]{1,20}?) at ([a-z]{1,2}[0-9]{1,3})\b")


def square_in(fight: Fight, walker: Creature, words: Words) -> int | None:
    """None if the words are not a place. Raises Refusal for one that is off the map."""
    words = tuple(word.replace("-", "") for word in words if word not in word_list("idle-in-places"))
    written = "".join(words) if len(words) == 1 or (len(words) == 2 and any(map(str.isdigit, words))) else ""
    # "e 3" is a square, and "3 e" is three to the east.
    position = parse_square(written) if written.isascii() else None
    position = position or _by_heading(fight, walker, words)
    if (
        not position
        and (swapped := _ROW_FIRST.fullmatch(written))
        and swapped[2] not in ("st", "nd", "rd", "th")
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


def _by_heading(fight: Fight, walker: Creature, words: Words) -> tuple[int, int] | None:
    """ "Forward" and "back" are from the nearest foe, and need a distance."""
    headings, foes = dict(COMPASS), fight.nearest_enemies(walker)
    if foes and words[1:]:
        across, down = fight.board.offset(walker.at, 1, foes[0].at, foes[0].stats.span)
        ahead = (round(across / max(abs(across), abs(down), 1)), round(down / max(abs(across), abs(down), 1)))
        headings |= dict.fromkeys(word_list("ahead"), ahead) | dict.fromkeys(
            word_list("astern"), (-ahead[0], -ahead[1])
        )
    named = [_ON_SCREEN.get(word) or (word if word in headings else full_form(word)) for word in words]
    ways = [headings[name] for name in named if name in headings]
    counts = [count_in(name) or 0 for name in named if name not in (*headings, *_FEET)]
    if not ways or len(ways) > 2 or len(counts) > 1 or 0 in counts:
        return None
    count = counts[0] if counts else 1
    count = max(1, count // _FEET_A_SQUARE) if set(words) & set(_FEET) else count
    column, row = fight.board.position(walker.at)
    return column + count * sum(way[0] for way in ways), row + count * sum(way[1] for way in ways)


def landmarks(fight: Fight, viewer: Creature | None) -> list[Noun]:
    """Each kind of ground on the map, each thing on the floor, and each place that the goal names.

    The id is its nearest square.
    """
    if not fight.rules.space.has_squares:
        return []
    board, found = fight.board, []
    distance = partial(board.distance, max(viewer.at, 0) if viewer else 0)
    for symbol, squares in scenery.drawn(board).items():
        tile = board.legend[symbol]
        if tile.name or tile.terrain != "floor":
            at, plain = min(squares_in(squares), key=distance), TERRAIN_NAMES[tile.terrain]
            others = () if tile.terrain == "exit" and board.doors else word_list(f"called-{tile.terrain}")
            note = plain * bool(tile.name)
            found.append(
                Noun(
                    board.name(at),
                    tile.name or plain,
                    (tile.terrain,),
                    (*others,),
                    note,
                    distance=distance(at),
                )
            )
    found += [
        Noun(at, name) for name, at in _IN_A_GOAL.findall(fight.state.goal) if board.square(at) is not None
    ]
    items = fight.catalog.items
    found += [Noun(at, items[id].called, (id,)) for at, id in fight.state.objects.items() if id in items]
    return sorted(found, key=lambda noun: noun.distance)


def nearest_ground(fight: Fight, viewer: Creature | None, words: Words) -> int | None:
    """The closest square whose ground the words name: "the bridge", "water", "the cart"."""
    named = matches(words, landmarks(fight, viewer), loosely=False)
    return fight.board.square(named[0].id) if named else None


def toward(fight: Fight, walker: Creature, square: int) -> int:
    """As near to the square as this move allows: beside it, if it is furniture or cannot be stood on."""
    board = fight.board
    is_open = fight.free_squares(walker) >> square & 1 and not board.cover >> square & 1
    goal = 1 << square if is_open else board.around(square, 1, 1, walker.stats.span) & ~(1 << square)
    best = 0 if goal >> walker.at & 1 else routes.toward(fight, walker, goal, routes.reach(fight, walker))
    if not best or best >> walker.at & 1:
        raise Refusal(f"{capital(walker.called)} can get no closer to {board.name(square)} this turn.")
    return min(squares_in(best), key=partial(board.distance, walker.at))


def far_side(fight: Fight, walker: Creature) -> int | None:
    """The nearest firm ground that lies past water or a drop, along a row or a column."""
    board, (column, row), found = fight.board, fight.board.position(walker.at), []
    for across, down in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        line = (
            board.square_at(column + n * across, row + n * down) for n in range(1, board.width + board.height)
        )
        squares = list(takewhile(lambda at: not board.walls >> at & 1, (at for at in line if at is not None)))
        gaps = board.water | board.drops
        found += [at for before, at in pairwise(squares) if gaps >> before & 1 and not gaps >> at & 1][:1]
    return (
        min(found, key=partial(board.distance, walker.at), default=None)
        if fight.rules.space.has_squares
        else None
    )

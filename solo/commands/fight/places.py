"""Squares, as people name them: "c3", "3c", "two north", "the bridge"."""

import re
from functools import partial, reduce
from operator import or_

from solo.board import parse_square, square_name, squares_in
from solo.combat import scenery, spots
from solo.combat.core import Fight
from solo.commands.english.language import described_as, is_like, word_list
from solo.commands.english.nouns import Noun, Span, matches, mentions
from solo.commands.english.words import Words, count_in, without_articles
from solo.errors import Refusal
from solo.model.creature import Creature
from solo.narration.display.grid import TERRAIN_NAMES
from solo.story.directions import COMPASS, full_form

_ON_SCREEN = {"up": "north", "down": "south", "left": "west", "right": "east"}
_SIDES = {"top": "north", "bottom": "south", "left": "west", "right": "east"}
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
    headings, is_relative = dict(COMPASS), not (word_list("ahead") | word_list("astern")).isdisjoint(words)
    if is_relative and words[1:] and (foes := fight.nearest_enemies(walker)):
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
    distance = partial(fight.board.distance, max(viewer.at, 0) if viewer else 0)
    nearest = [(noun, min(squares_in(squares), key=distance)) for noun, squares in _marked(fight)]
    found = [noun._replace(id=fight.board.name(at), distance=distance(at)) for noun, at in nearest]
    return sorted(found, key=lambda noun: noun.distance)


def places_in(fight: Fight, viewer: Creature, words: Words) -> list[Span]:
    """The landmarks and shapes of wall that a line names: the nearest of each, or as in "the north door"."""
    shapes = spots.layout(fight.board).items() if fight.rules.space.has_squares else ()
    free = fight.free_squares(viewer)
    places = _marked(fight) + [
        (Noun(id, id, marks=(*word_list(f"called-{id}"),)), mask & free) for id, mask in shapes if mask & free
    ]
    found, board = [], fight.board
    for one in mentions(words, [noun._replace(id=noun.called) for noun, _ in places]):
        masks = [mask for noun, mask in places if any(noun.called == other.called for other in one.nouns)]
        if is_like(words[one.start], "way") and not _is_a_way(words[one.start : one.start + 2], one.nouns):
            continue
        side = described_as(words[one.start - 1]) if one.start else ""
        squares = reduce(or_, masks)
        if side in _SIDES:
            squares = spots.farthest_toward(board, squares, *COMPASS[_SIDES[side]])
        at = (max if side == "farthest" else min)(squares_in(squares), key=partial(board.distance, viewer.at))
        found.append(Span(one.start - (side in (*_SIDES, "nearest", "farthest")), one.end, board.name(at)))
    return sorted(found, key=lambda span: words[span.end - 1] in ("wall", "walls"))  # They are everywhere.


def _is_a_way(said: Words, nouns: list[Noun]) -> bool:
    """The way out is not "the long way" or "his path"."""
    return said == ("way", "out") or any(noun.called != TERRAIN_NAMES["exit"] for noun in nouns)


def place_in(fight: Fight, walker: Creature, words: Words) -> int | None:
    """The square that all the words name, by itself or by what is there."""
    if (square := square_in(fight, walker, words)) is not None:
        return square
    words = without_articles(words)
    whole = (one.value for one in places_in(fight, walker, words) if one.end - one.start == len(words))
    return fight.board.square(next(whole, ""))


def nearest_ground(fight: Fight, viewer: Creature | None, words: Words) -> int | None:
    """The closest square whose ground the words name: "the bridge", "water", "the cart"."""
    named = matches(words, landmarks(fight, viewer), loosely=False)
    return fight.board.square(named[0].id) if named else None


def _marked(fight: Fight) -> list[tuple[Noun, int]]:
    """Each with its squares, and as yet no id."""
    if not fight.rules.space.has_squares:
        return []
    board, items, found = fight.board, fight.catalog.items, []
    for symbol, squares in scenery.drawn(board).items():
        tile = board.legend[symbol]
        if tile.name or tile.terrain != "floor":
            plain = TERRAIN_NAMES[tile.terrain]
            others = () if tile.terrain == "exit" and board.doors else word_list(f"called-{tile.terrain}")
            noun = Noun("", tile.name or plain, (tile.terrain,), (*others,), plain * bool(tile.name))
            found.append((noun, squares))
    named = [(Noun("", name), at) for name, at in _IN_A_GOAL.findall(fight.state.goal)]
    named += [
        (Noun("", items[id].called, (id,)), at) for at, id in fight.state.objects.items() if id in items
    ]
    return found + [(noun, squares) for noun, at in named if (squares := fight.squares_named([at]))]

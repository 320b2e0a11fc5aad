"""Answers about the ground, the things on it, and the map's symbols."""

from collections.abc import Iterator

from solo.board.terrain import OPAQUE, SLOW
from solo.model.english import listed
from solo.narration.display.answers import foes
from solo.narration.display.answers.asked import Asked, say, spot_is, spot_name, told
from solo.narration.display.cards import describe_test, item_facts, power_facts
from solo.narration.display.grid import TERRAIN_NAMES, MapDrawing, Window
from solo.narration.grammar import joined
from solo.narration.phrasebook import stock_words
from solo.views.ground import Spot, apart, nearest_pair, spots, tags_of, ways_out

# The kinds of ground that each cue asks after.
SOUGHT = {
    "cover": ("cover",), "exit": ("exit", "door", "open-door"), "falling": ("drop",), "jumping": ("drop",),
    "high": ("climb",), "wet": ("water",),
}  # fmt: skip
_MOST_LISTED = 7


def _all(asked: Asked) -> list[Spot]:
    """The nearest first."""
    found = spots(asked.fight, asked.view)
    return sorted(found, key=lambda one: apart(asked.fight, one, asked.eye) if one.squares else 0)


def by_terrain(asked: Asked) -> list[Spot]:
    """The ground that is asked after by what it is good for, as "cover" and "a fall" are."""
    terrains = {terrain for cue, some in SOUGHT.items() if cue in asked.cues for terrain in some}
    return [one for one in _all(asked) if one.tile and one.tile.terrain in terrains]


def what(asked: Asked) -> str | None:
    if asked.named_foes and not asked.places:
        return foes.card(asked)
    spot = next(iter(asked.places or by_terrain(asked) * (not asked.is_astray)), None)
    if spot is None:
        return None
    if not (spot.tile or spot.feature):  # A square: whatever is on it.
        under = (one for one in spots(asked.fight, asked.view) if one.squares & spot.squares)
        spot = next(under, spot)._replace(squares=spot.squares)
    return told(*(_feature(asked, spot) if spot.feature else _terrain(asked, spot)))


def _terrain(asked: Asked, spot: Spot) -> Iterator[str]:
    fight, cues = asked.fight, asked.cues
    tile = spot.tile or fight.board.tile(spot.squares.bit_length() - 1)
    terrain, tags = tile.terrain, tags_of(fight, spot)
    yield asked.verdict(
        cover=terrain in ("cover", *OPAQUE), slow=terrain in SLOW, burns="burns" in tags,
        blocked=terrain in OPAQUE, crossing=terrain not in ("wall", "drop"), wet=terrain == "water",
        high=terrain == "climb" or "high" in tags,
    )  # fmt: skip
    yield spot_is(spot, say("ground", kind=say(f"ground.{terrain}"), where=asked.whereabouts(spot)))
    yield stock_words(f"terrain.{terrain}", feet=tile.feet)
    if terrain in ("drop", "climb") and tile.feet >= 10:
        yield say("fall", dice=tile.feet // 10)
    if "jumping" in cues:
        yield say("jump", who=asked.hero.called, feet=asked.hero.sheet.long_jump)
    if "inside" in cues:
        yield say("nothing-inside")
    if uses := [use for tag in tags if (use := say(f"use.{tag}"))]:
        yield say("uses", uses=listed(uses[:3], "or"))


def _feature(asked: Asked, spot: Spot) -> Iterator[str]:
    fight, feature = asked.fight, spot.feature
    assert feature is not None
    yield spot_is(spot, asked.whereabouts(spot))
    if feature.kind == "stunt":
        stunt = fight.state.stunts[feature.id]
        test = say("stunt.test", test=describe_test(stunt.test)) if stunt.test else ""
        does = ", ".join(power_facts(fight, stunt.power)) if stunt.power else ""
        yield say("stunt", id=feature.id, facts=joined("; ", feature.text.rstrip("."), test, does))
        caught = [one for one in fight.on_squares(fight.squares_named(stunt.hits)) if one.fighting]
        yield say("stunt.catches", who=asked.group(caught) or "nobody") * bool(stunt.hits and asked.view.map)
    elif feature.kind == "trap":
        yield say(
            "trap", facts=", ".join(power_facts(fight, fight.state.traps[feature.id].power)), id=feature.id
        )
    else:
        item = fight.catalog.items.get(feature.id) if feature.kind == "object" else None
        yield from item_facts(fight, item) if item else ()
        yield say("take", id=feature.id) * (feature.kind == "object")


def _entry(asked: Asked, spot: Spot) -> str:
    """ "the cart (low cover) at d4"."""
    at = asked.fight.board.name(nearest_pair(asked.fight, asked.eye, spot)[1]) if spot.squares else ""
    if spot.feature and spot.feature.kind == "stunt":
        return joined(" at ", f"`stunt {spot.feature.id}`", at)
    terrain = spot.tile.terrain if spot.tile and spot.name else "floor"
    return joined(" at ", spot_name(spot) + f" ({TERRAIN_NAMES[terrain]})" * (terrain != "floor"), at)


def _entries(asked: Asked, some: list[Spot]) -> str:
    return listed(list(dict.fromkeys(_entry(asked, one) for one in some))[:_MOST_LISTED])


def what_is_there(asked: Asked) -> str:
    fight, cues = asked.fight, asked.cues
    tags = cues.intersection(fight.catalog.materials)
    if "exit" in cues and not tags and asked.view.map and fight.board.exits:
        return told(*_ways_out(asked))
    everything = [one for one in _all(asked) if one.name or (one.tile and one.tile.terrain != "wall")]
    found = [*asked.places, *by_terrain(asked)]
    found += (one for one in everything if tags.intersection(tags_of(fight, one)))
    found += (one for one in everything if "handy" in cues and one.feature and one.feature.kind != "trap")
    is_particular = (asked.is_astray and asked.is_polar) or tags or not cues.isdisjoint(SOUGHT)
    is_lacking = not found and is_particular and "useful" not in cues
    if not (shown := found or everything):
        return told(say("no") * asked.is_polar, say("bare"))
    return told(
        say("none-such") if is_lacking else say("yes") * asked.is_polar,
        say("there-is.only" if is_lacking else "there-is", what=_entries(asked, shown)),
        say("improvise"),
    )


def _ways_out(asked: Asked) -> Iterator[str]:
    board = asked.fight.board
    exits = ways_out(asked.fight, asked.hero)
    yield asked.verdict(another=exits[1:], exit=True)
    yield say("exits" if exits[1:] else "exits.one", where=listed(map(board.name, exits[:_MOST_LISTED])))
    doors = [one for one in by_terrain(asked) if one.tile and one.tile.terrain != "exit"]
    yield say("there-is", what=_entries(asked, doors)) * bool(doors)


def key(asked: Asked) -> str:
    view = asked.view
    is_marked = any("#" in word for hero in view.creatures.values() for word in hero.actions_left or ())
    pips = say("key.pips") * is_marked
    if not view.map:
        return told(say("key.bands"), pips)
    if asked.creatures:
        return asked.each(
            asked.creatures, lambda one: [say("key.letter", letter=view.creatures[one.id].label)]
        )
    meanings = MapDrawing(view).meanings(Window(range(view.board.width), range(view.board.height)))
    wanted = [symbol for symbol in meanings if f"symbol {symbol}" in asked.cues]
    entries = (say("key.entry", symbol=symbol, meaning=meanings[symbol]) for symbol in wanted or meanings)
    tiles = filter(None, map(view.legend.get, wanted))
    stunts = [one for one in _all(asked) if one.feature and one.feature.kind == "stunt" and one.squares]
    return told(
        say("key", entries=", ".join(entries)) * bool(meanings),
        *(stock_words(f"terrain.{tile.terrain}", feet=tile.feet) for tile in tiles),
        say("key.letters") * (not wanted),
        pips * (not wanted or "#" in wanted),
        say("key.stunts", what=_entries(asked, stunts)) * bool(stunts and (not wanted or "&" in wanted)),
    )

"""The board as prose, for a screen reader: who is where, what is in reach, and the way out."""

from solo.board import Terrain, squares_in
from solo.model.english import a, capital, listed, quantity, spaced
from solo.narration.display.creature_notes import compass, condition_notes, foe_notes, named
from solo.narration.display.grid import TERRAIN_NAMES
from solo.narration.text import Text, paragraph
from solo.views.structs import CreatureView, Feature, FightView

_MOST_FOES = 8
_MOST_SQUARES = 4
_OF_NOTE: tuple[Terrain, ...] = ("cover", "door", "open-door", "bridge", "water", "rough", "climb", "drop")


def board_prose(view: FightView, with_ground: bool = True) -> Text:
    heroes = [creature for creature in view.present if creature.is_hero]
    foes = [creature for creature in view.present if not creature.is_hero]
    if not heroes:
        return [paragraph(f"{capital(foe.called)} is at {foe.at}.") for foe in foes[:_MOST_FOES]]
    eye = view.creatures[view.turn.heroes[0]] if view.turn.heroes else heroes[0]
    foes.sort(key=lambda foe: view.distance(eye, foe))
    lines = [_hero(view, hero, foes) for hero in heroes]
    lines += [_foe(view, foe, heroes) for foe in foes[:_MOST_FOES]]
    if rest := foes[_MOST_FOES:]:
        lines.append(f"Further off: {named(rest)}.")
    lines += surroundings(view, eye, with_ground)
    return [paragraph(line) for line in lines]


def bearing(view: FightView, eye: CreatureView, square: int, span: int = 1) -> str:
    """ "3 squares east of Brea"."""
    across, down = view.board.offset(view.square(eye), eye.size, square, span)
    squares = max(abs(across), abs(down))
    if not squares:
        return f"where {eye.called} is"
    distance = "just" if squares == 1 else quantity(squares, "square")
    return f"{distance} {compass(across, down)} of {eye.called}"


def _hero(view: FightView, hero: CreatureView, foes: list[CreatureView]) -> str:
    notes = [f"{hero.hp} of {hero.max_hp} HP", *condition_notes(hero), *_facing(view, hero)]
    words = f"{capital(hero.called)} is at {_place(view, hero)}: {', '.join(notes)}."
    if hero.reach is None:
        return words
    foes, reach = [foe for foe in foes if foe.fighting], hero.reach
    found = {"In reach": reach.melee, "In reach after a move": reach.after_move, "In range": reach.ranged}
    sentences = [
        f"{title}: {'all of them' if len(some) == len(foes) > 2 else named(some, foes)}."
        for title, ids in found.items()
        if (some := [foe for foe in foes if foe.id in ids])
    ]
    left = ", ".join(hero.actions_left or ()) or "nothing"
    return f"{words} Left to spend: {left}. {' '.join(sentences) or 'Nobody is in reach, even after a move.'}"


def _foe(view: FightView, foe: CreatureView, heroes: list[CreatureView]) -> str:
    nearest = min(heroes, key=lambda hero: view.distance(hero, foe))
    size = f", {foe.size} squares across" if foe.size > 1 else ""
    where = f"{_place(view, foe)}{size}, {bearing(view, nearest, view.square(foe), foe.size)}"
    return f"{capital(foe.called)} is at {where}: {', '.join(foe_notes(view, foe) + _facing(view, foe))}."


def _facing(view: FightView, creature: CreatureView) -> list[str]:
    return [f"facing {view.creatures[creature.facing].called}"] if creature.facing else []


def _place(view: FightView, creature: CreatureView) -> str:
    tile = view.board.tile(view.square(creature))
    footing = "" if tile.terrain == "floor" else f" ({spaced(tile.name) or TERRAIN_NAMES[tile.terrain]})"
    return f"{creature.at}{footing}"


def surroundings(view: FightView, eye: CreatureView, with_ground: bool) -> list[str]:
    """The things in the room, the nearest way out, and perhaps the terrain."""
    lines = [_feature(feature) for feature in view.features]
    if not view.map:
        return lines
    board, origin = view.board, view.square(eye)

    def nearest(mask: int) -> list[int]:
        return sorted(squares_in(mask), key=lambda square: board.distance(origin, square))

    if with_ground:
        kinds = [(TERRAIN_NAMES[terrain], nearest(board.mask_of(terrain))) for terrain in _OF_NOTE]
        ground = [f"{capital(name)}: {_squares(view, squares)}." for name, squares in kinds if squares]
        lines.append(" ".join([f"The field is {board.width} squares by {board.height}.", *ground]))
    exits = nearest(board.exits)
    if not exits:
        return [*lines, "There is no way out."]
    return [*lines, f"The nearest way out is {board.name(exits[0])}, {bearing(view, eye, exits[0])}."]


def _feature(feature: Feature) -> str:
    place = f" at {feature.at}" if feature.at else ""
    if feature.kind == "stunt":
        return f"`stunt {feature.id}`{place}: {feature.text.rstrip('.')}."
    if feature.kind == "trap":
        return f"Trap{place}: {feature.name}."
    return f"On the ground{place}: {a(feature.name) if feature.kind == 'object' else feature.name}."


def _squares(view: FightView, squares: list[int]) -> str:
    more = len(squares) - _MOST_SQUARES
    names = [view.board.name(square) for square in squares[: _MOST_SQUARES + 1]]
    return listed([*names[:_MOST_SQUARES], f"{more} more"] if more > 1 else names)

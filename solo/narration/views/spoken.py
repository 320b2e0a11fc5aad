"""The board as prose, for a screen reader: who is where, what is in reach, and the way out."""

from solo.board import Terrain, squares_in
from solo.combat import routes
from solo.combat.fight import Fight
from solo.model.creature import NOWHERE, Creature
from solo.narration.grammar import a, capital, group_noun, listed, quantity, spaced
from solo.narration.text import Text, paragraph
from solo.narration.views.grid import TERRAIN_NAMES
from solo.narration.views.roster import present
from solo.narration.views.states import compass, foe_notes, troubles
from solo.narration.visibility import players_turn
from solo.narration.weapons import name_of

_MOST_FOES = 8
_MOST_SQUARES = 4
_OF_NOTE: tuple[Terrain, ...] = ("cover", "door", "open-door", "bridge", "water", "rough", "climb", "drop")


def named(some: list[Creature], among: list[Creature]) -> str:
    return group_noun(some, among).name


def board_prose(fight: Fight, with_ground: bool = True) -> Text:
    here = present(fight)
    heroes = [creature for creature in here if creature.is_hero]
    foes = [creature for creature in here if not creature.is_hero]
    if not heroes:
        return [
            paragraph(f"{capital(foe.called)} is at {fight.board.name(foe.at)}.") for foe in foes[:_MOST_FOES]
        ]
    acting = players_turn(fight)
    eye = (acting or heroes)[0]
    foes.sort(key=lambda foe: fight.distance(eye, foe))
    lines = [_hero(fight, hero, foes, hero in acting) for hero in heroes]
    lines += [_foe(fight, foe, heroes) for foe in foes[:_MOST_FOES]]
    if rest := foes[_MOST_FOES:]:
        lines.append(f"Further off: {named(rest, [])}.")
    lines += surroundings(fight, eye, with_ground)
    return [paragraph(line) for line in lines]


def bearing(fight: Fight, eye: Creature, square: int, span: int = 1) -> str:
    """ "3 squares east of Brea"."""
    across, down = fight.board.offset(eye.at, eye.stats.span, square, span)
    squares = max(abs(across), abs(down))
    if not squares:
        return f"where {eye.called} is"
    return (
        f"{'just' if squares == 1 else quantity(squares, 'square')} {compass(across, down)} of {eye.called}"
    )


def _hero(fight: Fight, hero: Creature, foes: list[Creature], acting: bool) -> str:
    notes = [f"{hero.hp} of {hero.sheet.hp} HP", *troubles(fight, hero), *_facing(fight, hero)]
    square = fight.board.name(hero.at) + _footing(fight, hero)
    words = f"{capital(hero.called)} is at {square}: {', '.join(notes)}."
    if acting:
        words += (
            f" Left to spend: {', '.join(fight.rules.budget(hero)) or 'nothing'}. {_reach(fight, hero, foes)}"
        )
    return words


def _reach(fight: Fight, hero: Creature, foes: list[Creature]) -> str:
    foes = [foe for foe in foes if foe.fighting]
    melee, shot = hero.stats.melee, hero.stats.shot
    close = [foe for foe in foes if melee and fight.can_reach(hero, foe, melee)]
    stops = routes.reach(fight, hero).squares & fight.free_squares(hero)
    after_move = [
        foe for foe in foes if melee and foe not in close and stops & fight.within(foe, melee.reach, hero)
    ]
    in_range = [foe for foe in foes if shot and fight.can_reach(hero, foe, shot)]
    found = {"In reach": close, "In reach after a move": after_move, "In range": in_range}
    sentences = [
        f"{title}: {'all of them' if len(some) == len(foes) > 2 else named(some, foes)}."
        for title, some in found.items()
        if some
    ]
    return " ".join(sentences) or "Nobody is in reach, even after a move."


def _foe(fight: Fight, foe: Creature, heroes: list[Creature]) -> str:
    nearest = min(heroes, key=lambda hero: fight.distance(hero, foe))
    size = f", {foe.stats.span} squares across" if foe.stats.span > 1 else ""
    square = f"{fight.board.name(foe.at)}{_footing(fight, foe)}{size}"
    where = f"{square}, {bearing(fight, nearest, foe.at, foe.stats.span)}"
    return f"{capital(foe.called)} is at {where}: {', '.join(foe_notes(fight, foe) + _facing(fight, foe))}."


def _facing(fight: Fight, creature: Creature) -> list[str]:
    faced = fight.rules.front(fight, creature)
    return [f"facing {faced.called}"] if faced else []


def _footing(fight: Fight, creature: Creature) -> str:
    tile = fight.board.tile(creature.at)
    return "" if tile.terrain == "floor" else f" ({spaced(tile.name) or TERRAIN_NAMES[tile.terrain]})"


def surroundings(fight: Fight, eye: Creature, with_ground: bool) -> list[str]:
    """The things in the room, the nearest way out, and perhaps the lie of the land."""
    board, state = fight.board, fight.state
    lines = [f"Trap at {trap.at}: {spaced(trap.id)}." for trap in state.traps.values() if not trap.hidden]
    lines += [
        f"On the ground at {at}: {a(name_of(fight.catalog, None, id))}." for at, id in state.objects.items()
    ]
    lines += [
        f"On the ground at {board.name(creature.dropped)}: the weapon that {creature.called} dropped."
        for creature in present(fight)
        if creature.dropped != NOWHERE and not fight.rules.gridless
    ]
    for stunt in state.stunts.values():
        place = f" at {stunt.at}" if stunt.at and not fight.rules.gridless else ""
        lines.append(f"`stunt {stunt.id}`{place}: {stunt.text.rstrip('.')}.")
    if fight.rules.gridless:
        return lines
    if with_ground:
        kinds = [
            (TERRAIN_NAMES[terrain], _nearest(fight, eye, board.mask_of(terrain))) for terrain in _OF_NOTE
        ]
        ground = [f"{capital(name)}: {_squares(fight, squares)}." for name, squares in kinds if squares]
        lines.append(" ".join([f"The field is {board.width} squares by {board.height}.", *ground]))
    exits = _nearest(fight, eye, board.exits)
    if not exits:
        return [*lines, "There is no way out."]
    return [*lines, f"The nearest way out is {board.name(exits[0])}, {bearing(fight, eye, exits[0])}."]


def _nearest(fight: Fight, eye: Creature, mask: int) -> list[int]:
    return sorted(squares_in(mask), key=lambda square: fight.board.distance(eye.at, square))


def _squares(fight: Fight, squares: list[int]) -> str:
    more = len(squares) - _MOST_SQUARES
    names = [fight.board.name(square) for square in squares[: _MOST_SQUARES + 1]]
    return listed([*names[:_MOST_SQUARES], f"{more} more"] if more > 1 else names)

"""Bringing creatures into the world, and finding them somewhere to stand."""

from collections import Counter
from collections.abc import Iterable
from itertools import count

from msgspec.structs import replace

from solo.combat import conditions, routes
from solo.combat.core import Context, Fight
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Arrival
from solo.model.sheet import Recruit
from solo.model.terms import FOES, HEROES, MAX_CREATURES

# How far each zone starts behind the middle of the field.
_DEPTHS = {"frontline": 2, "midline": 3, "backline": 5}


def enlist(context: Context, recruit: Recruit, in_party: bool = False) -> Creature:
    """Add a fresh creature. It takes a numbered id if its own is taken."""
    sheet, id = recruit.sheet, _free_id(context, recruit.id)
    creature = Creature(
        id, sheet, HEROES if in_party else recruit.side, sheet.hp, in_party=in_party,
        mana=sheet.mana, hit_dice=sheet.hit_dice, zone=sheet.zone,
    )  # fmt: skip
    if sheet.items:
        creature.items = dict(Counter(sheet.items))
    context.rules.enlisted(context, creature)
    creature.stats = context.rules.stats_for(creature)
    context.creatures[id] = creature
    for condition_id in (*sheet.conditions, *recruit.conditions):
        conditions.give(context, creature, condition_id)
    creature.came_unseen = creature.stats.unseen and not creature.is_hero
    return creature


def _free_id(context: Context, wanted: str) -> str:
    """After rat comes rat-2, and after rat-2 comes rat-3, so that each still goes by its kind."""
    kind, _, digits = wanted.rpartition("-")
    kind, number = (kind, int(digits)) if kind and digits.isdecimal() else (wanted, 1)
    id = wanted
    while id in context.creatures:
        number += 1
        id = f"{kind}-{number}"
    return id


def number_namesakes(context: Context) -> None:
    """So that two thugs are the first and the second. One who came unseen changes no other's number."""
    names: dict[str, list[Creature]] = {}
    for creature in seen_first(context):
        names.setdefault(creature.sheet.name, []).append(creature)
    if len(names) < len(context.creatures):
        for name, namesakes in names.items():
            # An author may have named someone else "thug 2".
            numbers = (number for number in count(1) if f"{name} {number}" not in names)
            for creature in namesakes:
                creature.number = next(numbers)
            if all(other.came_unseen for other in namesakes[1:]):
                namesakes[0].number = 0


def seen_first(context: Context) -> list[Creature]:
    """Everyone, in the order in which they get numbers and letters."""
    return sorted(context.creatures.values(), key=lambda creature: creature.came_unseen)


def place(fight: Fight, creature: Creature, square: int | None) -> None:
    """On that square, or as near it as there is room. With none, by side and zone."""
    if square is None:
        square = _post(fight, creature)
    ground = fight.ground(creature)
    if not ground.clear_of(fight.occupied) >> square & 1:
        square = routes.nearest_free(fight, creature, square)
    if square is not None:
        creature.at = square
        fight.occupied |= fight.board.footprint(square, ground.span)


def _post(fight: Fight, creature: Creature) -> int:
    """Heroes to the west and foes to the east; any other sides north and south."""
    board, depth = fight.board, _DEPTHS[creature.zone]
    column, row = board.width // 2, (board.height - 1) // 2
    others = [side for side in fight.standing if side not in (HEROES, FOES)]
    # On a map that has marks for some, the rest stand by their friends, or well away from their enemies.
    placed = [c for c in fight.creatures.values() if c.at != NOWHERE and c.is_hero]
    if creature.is_hero:
        column -= depth + 1
    elif creature.side == FOES or (FOES not in fight.standing and creature.side == others[0]):
        west = bool(placed) and board.position(placed[0].at)[0] > column
        column += -depth - 1 if west else depth
    else:
        row = board.height - 1 if others.index(creature.side) % 2 else 0
    return max(0, row) * board.stride + min(max(0, column), board.width - 1)


def reinforce(fight: Fight, recruits: Iterable[Recruit], caller: Creature | None = None) -> None:
    """Newcomers arrive on their squares; else by their caller, or by the exit farthest from the heroes.

    Those with no side of their own take their caller's.
    """
    arrived: list[Creature] = []
    for recruit in recruits:
        if sum(len(members) for members in fight.standing.values()) + len(arrived) >= MAX_CREATURES:
            break
        if caller and recruit.side == FOES and not recruit.hostile:
            recruit = replace(recruit, side=caller.side)
        creature = enlist(fight, recruit)
        creature.ally = caller is not None and creature.is_hero
        square = fight.square_named(recruit.at)
        if square is None and caller and caller.at != NOWHERE:
            square = caller.at
        place(fight, creature, _far_exit(fight) if square is None else square)
        if creature.at == NOWHERE:
            del fight.creatures[creature.id]
        else:
            arrived.append(creature)
    number_namesakes(fight)
    fight.recount()
    for creature in arrived:
        fight.emit(Arrival(creature.id, fight.board.name(creature.at)))
        turn = fight.rules.turn_of(creature)
        if turn not in fight.state.order and fight.state.order:
            fight.state.order += (turn,)
            fight.state.queue += (turn,)
        fight.rules.positions_changed(fight, creature)


def _far_exit(fight: Fight) -> int:
    ground = fight.walking
    front = seen = fight.held_by[HEROES]
    farthest = ground.exits or ground.open
    while front:
        farthest = front & (ground.exits or ground.open) or farthest
        front = ground.spread(front) & ground.open & ~seen
        seen |= front
    return farthest.bit_length() - 1

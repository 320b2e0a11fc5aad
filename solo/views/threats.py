"""Who could get at whom after one move, with everyone else standing still."""

from solo.combat import routes
from solo.combat.core import Fight
from solo.model.creature import NOWHERE, Creature
from solo.model.stats import PowerStats
from solo.views.creatures import visible


def next_move(fight: Fight, mover: Creature) -> int:
    """Where a fresh move could end. Traps are left out, since to go round one would give it away."""
    ground, budget = fight.ground(mover), 0 if "move" in mover.stats.forbids else mover.stats.speed
    way, slow = routes.passable(fight, mover, ground), routes.slow_squares(mover, ground)
    squares = fight.rules.space.pace.flood(ground, mover.at, 0, budget, way, slow).squares
    return squares & fight.free_squares(mover) | 1 << mover.at


def gets_at(
    fight: Fight, foe: Creature, stops: int, weapon: PowerStats | None, hero: Creature, at: int
) -> bool:
    """Whether the weapon could be aimed from one of the stops at a hero who stood there."""
    if weapon is None:
        return False
    board, span = fight.board, hero.stats.span
    near = board.around(at, span, weapon.reach, foe.stats.span) & ~board.around(at, span, 0, foe.stats.span)
    return bool(board.seeing(at, span, stops & near, foe.stats.span))


def _longest_shot(foe: Creature) -> PowerStats | None:
    shots = [weapon for weapon in foe.stats.arms if weapon.ranged and weapon.power.target == "enemy"]
    return max(shots, key=lambda weapon: weapon.reach, default=None)


def enemies_of(fight: Fight, creature: Creature) -> list[Creature]:
    enemies = fight.enemies[creature.side]
    return [one for one in visible(fight) if one in enemies and one.fighting and one.at != NOWHERE]


def danger(fight: Fight, foe: Creature, hero: Creature, at: int) -> str:
    stops = next_move(fight, foe)
    if gets_at(fight, foe, stops, foe.stats.melee, hero, at):
        return "strike"
    return "shoot" if gets_at(fight, foe, stops, _longest_shot(foe), hero, at) else ""

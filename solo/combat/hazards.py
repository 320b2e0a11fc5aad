"""Changing the map, and harm that comes from the room itself."""

from solo.board import SYMBOLS, Terrain, squares_in
from solo.combat import checks, falls, landing, noise, positions
from solo.combat.core import Fight
from solo.combat.stats import unwielded
from solo.model.creature import Creature
from solo.model.encounter import Trap
from solo.model.events import Notice
from solo.model.powers import Power
from solo.model.terms import DEFENSE_ATTRIBUTES, Test


def reshape(fight: Fight, squares: int, terrain: Terrain) -> None:
    """Turn squares into other terrain. Whoever is there is put out of a new wall, or falls in a new drop."""
    symbol = SYMBOLS[terrain]
    rows = [list(row) for row in fight.board.rows]
    for square in squares_in(squares):
        column, row = fight.board.position(square)
        rows[row][column] = symbol
    fight.state.rows = tuple(map("".join, rows))
    fight.read_map()
    for creature in fight.on_squares(squares):
        if terrain == "drop" and creature.stats.span == 1 and not creature.sheet.fly:
            falls.fall(fight, creature, fight.board.tile(creature.at).feet)
        elif not fight.ground(creature).open >> creature.at & 1:
            positions.step_aside(fight, creature)


def land_hazard(fight: Fight, victim: Creature, power: Power, origin: int) -> None:
    """Land a power that nobody wields: a trap's or a stunt's."""
    landing.land(fight, None, victim, unwielded(power), origin=origin)
    noise.carry(fight, power)


def remove_trap(fight: Fight, trap: Trap) -> None:
    fight.state.traps = {id: other for id, other in fight.state.traps.items() if id != trap.id}
    fight.read_map()


def spring(fight: Fight, trap: Trap, victim: Creature) -> None:
    """The victim may leap clear. That is a defence, so failing it ticks no clock."""
    remove_trap(fight, trap)
    fight.emit(Notice("trap-sprung", victim.id, about=trap.id))
    defense = trap.power.defense
    check = checks.skill_check(fight, victim, Test(DEFENSE_ATTRIBUTES[defense], defense, trap.against))
    check.purpose = "defense"
    check.favored += tuple(
        cause for kind, cause in victim.stats.favored.items() if kind in ("defense", defense)
    )
    check.hindered += tuple(
        cause for kind, cause in victim.stats.hindered.items() if kind in ("defense", defense)
    )
    if trap.power.sure or not checks.roll_check(fight, check, 6.0).succeeded:
        land_hazard(fight, victim, trap.power, victim.at)
    else:
        landing.graze(fight, None, victim, unwielded(trap.power))


def spring_traps_under(fight: Fight, creature: Creature) -> None:
    footprint = fight.board.footprint(creature.at, creature.stats.span)
    for trap in fight.state.traps.values():
        square = fight.board.square(trap.at)
        if square is not None and footprint >> square & 1 and creature.fighting and not creature.flying:
            spring(fight, trap, creature)

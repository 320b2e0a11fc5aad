"""The named modifiers that count only under riposte."""

from solo.combat.costs import Cost
from solo.combat.modifiers import Hook
from solo.model.creature import Creature
from solo.model.stats import PowerStats

OFF_HAND = Hook[list[str], Creature, PowerStats]()  # What it holds along with a weapon, itself included.
PRICE = Hook[Cost, Creature]()
STRIKING_REACH = Hook[int]()
INTERRUPTING_SHOT = Hook[PowerStats | None, Creature]()
KNOWS_HIGH_SPELLS = Hook[bool]()


@OFF_HAND.modifier("dual-wield", "under riposte, follows one light weapon's attack with another's")
def _dual_wield(held: list[str], creature: Creature, weapon: PowerStats) -> list[str]:
    light = [id for id, other in creature.stats.weapons.items() if "light" in other.power.tags]
    return light if "light" in weapon.power.tags else held


@PRICE.modifier("double-up", "under riposte, can pay for an action with its bonus action")
def _double_up(cost: Cost, creature: Creature) -> Cost:
    if cost.actions > creature.actions and not cost.minor:
        return Cost(cost.actions - 1, 1, cost.reactions, cost.moves)
    return cost


@STRIKING_REACH.modifier("sentinel", "under riposte, makes opportunity attacks within 10 feet")
def _sentinel(squares: int) -> int:
    return 2


@INTERRUPTING_SHOT.modifier("snapshot", "under riposte, interrupts a spell anywhere in range of its shot")
def _snapshot(shot: PowerStats | None, creature: Creature) -> PowerStats | None:
    return creature.stats.shot


@KNOWS_HIGH_SPELLS.modifier("high-spells", "under riposte, can cast expert and master spells")
def _high_spells(knows: bool) -> bool:
    return True

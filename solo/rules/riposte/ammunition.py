"""Counting shots, and what is to hand on the Quick Use list."""

from solo.combat.core import Fight
from solo.model.creature import Creature, Own
from solo.model.events import Notice
from solo.model.powers import Power
from solo.model.stats import PowerStats

_SHOT = Own[tuple[str, ...]]("shot", ())  # A weapon's id for each shot of this fight.


def is_to_hand(item: Power) -> bool:
    return item.quick or "grenade" in item.tags or "quick-use" in item.tags


def left(creature: Creature) -> dict[str, int]:
    """The shots that it has for each weapon that counts them."""
    return {
        id: weapon.power.ammo - _SHOT(creature).count(id)
        for id, weapon in creature.stats.weapons.items()
        if weapon.power.ammo
    }


def spend(fight: Fight, creature: Creature, weapon: PowerStats) -> None:
    """An empty weapon is put by until the fight is over."""
    if weapon.power.ammo:
        _SHOT.set(creature, (*_SHOT(creature), weapon.id))
        if left(creature).get(weapon.id, 1) <= 0:
            creature.lost, creature.held = (*creature.lost, weapon.id), ""
            fight.refit(creature)
            fight.emit(Notice("no-ammo", creature.id, about=weapon.id))

"""Thunder is heard: it raises the alarm, and warns and wakes everyone."""

from solo.combat import clocks, conditions
from solo.combat.core import Fight
from solo.model.events import Notice
from solo.model.powers import Power

_ALARM = "alarm"  # A clock of this name listens without being told to.


def carry(fight: Fight, power: Power) -> None:
    """Call when a power is let off, hit or miss. One round's noise counts once."""
    loud = (power.damage and power.type == "thunder") or any(extra.type == "thunder" for extra in power.extra)
    if not loud or fight.state.noisy_round == fight.round:
        return
    fight.state.noisy_round = fight.round
    fight.emit(Notice("noise", about=power.id))
    for id, clock in fight.world.clocks.items():
        if id == _ALARM or "noise" in clock.spec.ticks_on:
            clocks.tick(fight, id, 1, "noise")
    for hearer in fight.creatures.values():
        if not hearer.fighting:
            continue
        if hearer.surprised and fight.round <= 1:
            hearer.surprised, hearer.reactions = False, 1
            fight.emit(Notice("warned", hearer.id))
        for id in hearer.conditions:
            condition = fight.catalog.conditions[id]
            if "act" in condition.forbids and "damaged" in condition.ends and id not in power.inflicts:
                conditions.cure(fight, hearer, id)

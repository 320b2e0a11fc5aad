"""Deadish, and the Recovery rolls that end it."""

from solo.combat import checks, harm, life
from solo.combat.checks import Check
from solo.combat.outfitting import named
from solo.combat.table import Table
from solo.model.commands import DECLINE, Option, Question
from solo.model.creature import Creature
from solo.model.events import Notice, Roll

_A_DAY, _THREE_DAYS = 24, 72


def can_recover(creature: Creature) -> bool:
    return creature.is_hero or creature.sheet.recovers


def rolls_left(creature: Creature) -> int:
    sheet = creature.sheet
    return (
        max(1, sheet.might if sheet.constitution is None else sheet.constitution) - creature.recoveries_used
    )


def recovery_check(table: Table, creature: Creature) -> Check:
    earlier = creature.falls and creature.falls - 1
    steep = table.rules.house["steep_recovery"] == "true"
    needs = 10 + (earlier * (earlier + 1) // 2 if steep else earlier)
    return Check("recovery", creature, "recovery", named(("recovery", creature.sheet.recovery)), needs, needs)


def fall(table: Table, creature: Creature) -> None:
    if not can_recover(creature):
        life.DRIVER.fire("die", table, creature)
        return
    creature.falls += 1
    creature.out_for = _A_DAY
    life.DRIVER.fire("knock_out", table, creature)
    try_to_wake(table, creature)


def try_to_wake(table: Table, creature: Creature) -> None:
    while creature.life == "deadish" and (check := _offer(table, creature, "wake")):
        roll = _roll(table, check)
        if roll.succeeded:
            life.wake(table, creature, "recovery")
            while creature.hp < creature.sheet.hp and _offer(table, creature, "heal"):
                mend(table, creature)
            return
        if roll.natural == 1:
            creature.out_for = _THREE_DAYS
        if not rolls_left(creature):
            table.emit(Notice("no-recovery", creature.id, amount=creature.out_for))


def mend(table: Table, creature: Creature) -> None:
    """Spend a spare roll: it heals 1, and as much again as it beats the number by."""
    roll = _roll(table, recovery_check(table, creature))
    if roll.succeeded:
        harm.heal(table, creature, 1 + roll.total - (roll.against or 0), creature.id, "recovery")


def _offer(table: Table, creature: Creature, purpose: str) -> Check | None:
    """The roll, if it has one left and chooses to make it."""
    left = rolls_left(creature)
    if left <= 0:
        return None
    check = recovery_check(table, creature)
    # Kept against the next fall, a roll soaks up a whole blow, which is more than it would heal.
    worth = 10.0 if purpose == "wake" else -1.0
    options = (DECLINE, Option("recover", worth, checks.odds_of(table, check).success, (("rolls", left),)))
    return check if table.ask(Question("recover", creature.id, options, "", purpose)) == "recover" else None


def _roll(table: Table, check: Check) -> Roll:
    roll = checks.throw(table, check)
    if roll.natural == 1:
        roll.result = "fumble"
    check.actor.recoveries_used += 1
    table.emit(roll)
    return roll

"""Deadish, and the Recovery rolls that end it."""

from solo.combat import checks, harm, life
from solo.combat.core import Context
from solo.combat.odds import Check
from solo.combat.stats import named, total
from solo.model.commands import DECLINE, Option, Question
from solo.model.creature import Creature
from solo.model.english import listed
from solo.model.events import Notice, Result, Roll
from solo.rules.riposte.state import FALLS, OUT_FOR, READIED, RECOVERIES_USED
from solo.rules.riposte.wording import STILL_HURTING, recovery_prompt

_A_DAY, _THREE_DAYS = 24, 72


def can_recover(creature: Creature) -> bool:
    return creature.falls_as_hero or creature.sheet.recovers


def rolls_left(creature: Creature) -> int:
    sheet = creature.sheet
    return max(1, sheet.might if sheet.constitution is None else sheet.constitution) - RECOVERIES_USED(
        creature
    )


def recovery_check(context: Context, creature: Creature) -> Check:
    earlier = FALLS(creature) and FALLS(creature) - 1
    steep = context.rules.house["steep_recovery"] == "true"
    needs = 10 + (earlier * (earlier + 1) // 2 if steep else earlier)
    return Check("recovery", creature, "recovery", named(("recovery", creature.sheet.recovery)), needs, needs)


def chance(check: Check) -> float:
    """A natural 1 fails, whatever is added to it."""
    return checks.chances(_judge, check.needs, total(check.parts), 0, 0).success


def _judge(natural: int, second: int, spare: int) -> Result:
    return "fumble" if natural == 1 else "success" if spare >= 0 else "failure"


def fall(context: Context, creature: Creature) -> None:
    if not can_recover(creature):
        life.DRIVER.fire("die", context, creature)
        return
    FALLS.set(creature, FALLS(creature) + 1)
    OUT_FOR.set(creature, _A_DAY)
    READIED.set(creature, ())
    life.DRIVER.fire("knock_out", context, creature)
    try_to_wake(context, creature)


def try_to_wake(context: Context, creature: Creature) -> None:
    while creature.life == "deadish" and (check := _offer(context, creature, "wake")):
        roll = _roll(context, check)
        if roll.succeeded:
            life.wake(context, creature, "recovery")
            while creature.hp < creature.sheet.hp and _offer(context, creature, "heal"):
                mend(context, creature)
            return
        if roll.natural == 1:
            OUT_FOR.set(creature, _THREE_DAYS)
        if not rolls_left(creature):
            context.emit(Notice("no-recovery", creature.id, amount=OUT_FOR(creature)))


def mend(context: Context, creature: Creature) -> None:
    """Spend a spare roll: it heals 1, and as much again as it beats the number by."""
    roll = _roll(context, recovery_check(context, creature))
    if roll.succeeded:
        harm.heal(context, creature, 1 + roll.total - (roll.against or 0), creature.id, "recovery")


def _offer(context: Context, creature: Creature, purpose: str) -> Check | None:
    """The roll, if it has one left and chooses to make it."""
    left = rolls_left(creature)
    if left <= 0:
        return None
    check = recovery_check(context, creature)
    # Kept against the next fall, a roll soaks up a whole blow, which is more than it would heal.
    worth = 10.0 if purpose == "wake" else -1.0
    options = (DECLINE, Option("recover", worth, chance(check), (("rolls", left),)))
    hurting = [id for id in creature.conditions if context.catalog.conditions[id].damage]
    prompt = recovery_prompt(left, purpose)
    if hurting and purpose == "wake":
        prompt = f"{STILL_HURTING.format(condition=listed(hurting))} {prompt}"
    question = Question("recover", creature.id, options, "", purpose, prompt=prompt)
    return check if context.ask(question) == "recover" else None


def _roll(context: Context, check: Check) -> Roll:
    roll = checks.throw(context, check)
    roll.result = _judge(roll.natural, 0, roll.total - check.needs)
    RECOVERIES_USED.set(check.actor, RECOVERIES_USED(check.actor) + 1)
    context.emit(roll)
    return roll

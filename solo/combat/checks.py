"""Rolling a d20: Favored and Hindered, skill tests and contests."""

from collections import defaultdict
from functools import lru_cache

from solo.combat import clocks, triggers
from solo.combat.core import Context
from solo.combat.odds import Check, Judge, Odds
from solo.combat.stats import named, total
from solo.dice import Stream
from solo.dice.odds import d20_faces
from solo.language import Scope
from solo.model.creature import Creature
from solo.model.effects import Due, Effect
from solo.model.events import Result, Roll
from solo.model.terms import Test

# What the AI takes a passed skill test to be worth, in hit points.
_TEST_STAKE = 8.0


def odds_of(context: Context, check: Check) -> Odds:
    rules = context.rules
    return chances(rules.judge(check.actor), check.needs, total(check.parts), rules.edge(check), check.die)


@lru_cache(maxsize=4096)
def chances(judge: Judge, needs: int, added: int, edge: int, die: int) -> Odds:
    seconds = range(1, die + 1) if die else (0,)
    ways = dict.fromkeys(("success", "critical", "failure", "fumble"), 0)
    for natural, count in enumerate(d20_faces(edge), 1):
        for second in seconds:
            ways[judge(natural, second, natural + second + added - needs)] += count
    outcomes = 400 * len(seconds)
    return Odds((ways["success"] + ways["critical"]) / outcomes, ways["critical"] / outcomes, needs)


def throw(context: Context, check: Check) -> Roll:
    """Roll the dice, and leave it to the caller to tell of it."""
    actor, purpose, die, edge = check.actor, check.purpose, context.rolls.die, context.rules.edge(check)
    natural = die(20, actor.id, purpose)
    dice: tuple[int, ...] = (natural,)
    if edge:
        dice = (natural, die(20, actor.id, purpose))
        natural = max(dice) if edge > 0 else min(dice)
    parts, second = check.parts, 0
    if check.die:
        second = die(check.die, actor.id, purpose)
        parts = ((f"d{check.die}", second), *parts)
    rolled = natural + total(parts)
    result = context.rules.judge(actor)(natural, second, rolled - check.needs)
    roll = Roll(
        purpose, actor.id, rolled, check.against, result, natural, dice, parts, check.needs, check.name,
        check.favored, check.hindered, check.against_parts,
    )  # fmt: skip
    context.rules.thrown(actor, roll)
    return roll


def roll_check(context: Context, check: Check, stake: float, thrown: Roll | None = None) -> Roll:
    """Roll in the open, and return the roll that stands. `stake` is what success is worth, in hit points."""
    roll = thrown or throw(context, check)
    context.emit(roll)
    return context.rules.after_roll(context, check, roll, stake)


def worked_out(context: Context, creature: Creature, test: Test, rolls: Stream | None = None) -> Test:
    """With its formula made a number. Dice in that take their average, unless `rolls` is given."""
    if not test.formula:
        return test
    return Scope(context.world, context.catalog, Due(Effect(), creature.id), rolls=rolls).test(test)


def skill_check(context: Context, creature: Creature, test: Test) -> Check:
    stats, test = creature.stats, worked_out(context, creature, test)
    aptitude, die = context.rules.aptitude(stats.aptitudes.get(test.aptitude, "untrained"))
    parts = named((test.attribute, getattr(creature.sheet, test.attribute))) + aptitude
    return Check(
        "test", creature, test.aptitude or test.attribute, parts + stats.bonus.get("test", ()),
        test.against, test.against,
        (stats.favored["test"],) if "test" in stats.favored else (),
        (stats.hindered["test"],) if "test" in stats.hindered else (),
        die,
    )  # fmt: skip


def test_chance(context: Context, creature: Creature, test: Test) -> float:
    return odds_of(context, skill_check(context, creature, test)).success


def skill_test(context: Context, creature: Creature, test: Test) -> Roll:
    return roll_test(context, skill_check(context, creature, test))


def roll_test(context: Context, check: Check, thrown: Roll | None = None) -> Roll:
    """A hero's failure ticks the running clocks."""
    creature = check.actor
    roll = roll_check(context, check, _TEST_STAKE, thrown)
    triggers.fire(context, creature, "tested")
    if creature.is_hero and check.purpose == "test" and not check.reflex:
        context.rules.after_test(context, check, roll)
        if not roll.succeeded:
            clocks.tick_all(context, "failed-test")
    return roll


def contest_chance(context: Context, check: Check, opposing: Check) -> float:
    mine, theirs = context.rules.contest(check, opposing)
    if theirs is None:
        success = odds_of(context, mine).success
        return success if mine.actor is check.actor else 1 - success
    judge, edge = context.rules.judge, context.rules.edge
    rolls = (_ways(judge(side.actor), total(side.parts), edge(side), side.die) for side in (mine, theirs))
    return _beats(*rolls)


_Standing = tuple[int, int]  # A critical outranks any total, and a fumble is below them all.


def _standing(judge: Judge, natural: int, second: int, rolled: int) -> _Standing:
    return {"critical": 1, "fumble": -1}.get(judge(natural, second, 0), 0), rolled


@lru_cache(maxsize=256)
def _ways(judge: Judge, added: int, edge: int, die: int) -> tuple[tuple[_Standing, float], ...]:
    ways: defaultdict[_Standing, float] = defaultdict(float)
    for natural, count in enumerate(d20_faces(edge), 1):
        for second in range(1, die + 1) if die else (0,):
            ways[_standing(judge, natural, second, natural + second + added)] += count / 400 / (die or 1)
    return tuple(ways.items())


@lru_cache(maxsize=256)
def _beats(mine: tuple[tuple[_Standing, float], ...], theirs: tuple[tuple[_Standing, float], ...]) -> float:
    return sum(one * other for attempt, one in mine for resisted, other in theirs if _wins(attempt, resisted))


def _wins(attempt: _Standing, resisted: _Standing) -> bool:
    return attempt[0] >= 0 and attempt > resisted


def contest(context: Context, check: Check, opposing: Check) -> bool:
    """Whether the first creature beats the second. Where both roll, a tie changes nothing."""
    mine, theirs = context.rules.contest(check, opposing)
    if theirs is None:
        return roll_test(context, mine).succeeded == (mine.actor is check.actor)
    # The one who started it rolls first, but is told of last, once there is a number to beat.
    attempt, resisted = throw(context, mine), throw(context, theirs)
    mine.against, mine.needs = resisted.total, resisted.total + 1
    first, second = (
        _standing(
            context.rules.judge(side.actor), roll.natural, dict(roll.parts).get(f"d{side.die}", 0), roll.total
        )
        for side, roll in ((mine, attempt), (theirs, resisted))
    )
    won = _wins(first, second)
    attempt.result, resisted.result = _result(first, won), _result(second, not won)
    attempt.against, attempt.needs = mine.against, mine.needs
    resisted.against, resisted.needs = attempt.total, None
    context.emit(resisted)
    return roll_test(context, mine, attempt).succeeded


def _result(standing: _Standing, won: bool) -> Result:
    if won:
        return "critical" if standing[0] > 0 else "success"
    return "fumble" if standing[0] < 0 else "failure"

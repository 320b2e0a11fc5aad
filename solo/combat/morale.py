"""Morale: what shakes a foe, its roll, and flight and surrender."""

from functools import lru_cache
from typing import Literal, NamedTuple

from solo.combat import clocks, conditions, positions, routes, triggers
from solo.combat.core import Context, Fight
from solo.dice import parse_dice
from solo.machines import MORALE, Driver
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Notice, Roll

_TWO_DICE = parse_dice("2d6")
_DESPERATION = 2


class PendingCheck(NamedTuple):
    """A trigger that a foe has yet to meet, and what would meet it."""

    cause: str
    words: str
    hp: int = 0  # That it must still lose.
    falls: int = 0  # How many more of its side must be out.


def score(creature: Creature) -> int | None:
    morale = creature.sheet.morale
    if morale is None or creature.is_hero:
        return None
    return morale + creature.stats.temperament.nerve + _DESPERATION * creature.desperate


@lru_cache(maxsize=64)
def break_chance(morale_score: int) -> float:
    return sum(first + second > morale_score for first in range(1, 7) for second in range(1, 7)) / 36


def can_shake(creature: Creature, cause: str) -> bool:
    return (
        creature.morale in ("steady", "shaken")
        and creature.life == "up"
        and cause not in creature.triggers
        and score(creature) is not None
    )


def shake(context: Context, creature: Creature, cause: str) -> None:
    """Meet a trigger: "leader", "losses", "outnumbered", "fear", "threat" or "clock". Each counts once."""
    if can_shake(creature, cause):
        creature.triggers += (cause,)
        context.emit(Notice("shaken", creature.id, about=cause))
        if creature.morale == "steady":
            DRIVER.fire("shake", context, creature)
            triggers.fire(context, creature, "shaken")


def review(fight: Fight, side: str) -> None:
    """Look for newly met triggers, after one of this side is out or hurt."""
    for creature, cause in _newly_met(fight, side):
        shake(fight, creature, cause)


def _newly_met(fight: Fight, side: str) -> list[tuple[Creature, str]]:
    left = fight.standing[side]
    if not left or left[0].is_hero:
        return []
    everyone = fight.side(side)
    shared = ["leader"] * any(creature.sheet.leader and creature not in left for creature in everyone)
    shared += ["losses"] * (2 * len(left) <= len(everyone))
    outnumbered = _lead(fight, side, left) < 0
    return [
        (creature, cause)
        for creature in left
        for cause in shared + ["outnumbered"] * (outnumbered and is_badly_hurt(creature))
        if can_shake(creature, cause)
    ]


def pending_checks(fight: Fight, creature: Creature) -> list[PendingCheck]:
    """The triggers that it has left and that its enemies can bring about, the nearest first."""
    left, everyone = fight.standing[creature.side], fight.side(creature.side)
    found = []
    if leader := next((c for c in left if c.sheet.leader and c is not creature), None):
        found.append(PendingCheck("leader", f"{leader.called} falls", falls=1))
    if (falls := len(left) - len(everyone) // 2) < len(left):
        found.append(PendingCheck("losses", _more_fall(falls), falls=falls))
    hp = max(0, creature.hp - creature.sheet.hp // 2)
    if (falls := max(0, _lead(fight, creature.side, left) + 1)) < len(left) and hp < creature.hp:
        needs = ["it is down to half HP"] * bool(hp) + [_more_fall(falls)] * bool(falls)
        found.append(PendingCheck("outnumbered", " and ".join(needs) or "its turn comes", hp, falls))
    found.sort(key=lambda check: check.falls + check.hp / creature.sheet.hp)
    found += [PendingCheck("threat", "it is intimidated"), PendingCheck("fear", "it is frightened")]
    return [check for check in found if can_shake(creature, check.cause)]


def _more_fall(count: int) -> str:
    return "one more of its side falls" if count == 1 else f"{count} more of its side fall"


def _lead(fight: Fight, side: str, left: list[Creature]) -> int:
    """By how many these outnumber the largest side against them."""

    def strength(members: list[Creature]) -> int:
        return sum(member.can_act and member.morale != "fleeing" for member in members)

    rivals = (strength(members) for other, members in fight.standing.items() if other != side)
    return max(1, strength(left)) - max(rivals, default=0)


def is_badly_hurt(creature: Creature) -> bool:
    return 2 * creature.hp <= creature.sheet.hp


def can_surrender(creature: Creature) -> bool:
    return creature.sheet.surrenders and creature.sheet.morale is not None


def voice(creature: Creature) -> Literal["words", "cries", "silence"]:
    """How it makes itself understood. A beast never surrenders, and the mindless know no fear either."""
    sheet = creature.sheet
    if "speak" in creature.stats.forbids:
        return "silence"
    armed = any(weapon.held for weapon in creature.stats.weapons.values())
    if can_surrender(creature) or (armed and sheet.pronoun != "it"):
        return "words"
    return "silence" if sheet.morale is None else "cries"


def spoken_for(fight: Fight, speaker: Creature) -> list[Creature]:
    """Those whom its offer binds."""
    return [speaker] if speaker.offer == "mercy" else list(fight.standing[speaker.side])


def spurn(fight: Fight, speaker: Creature) -> None:
    """Its offer is refused, in words or with a blow. Those who asked for a way out now look for none."""
    for creature in spoken_for(fight, speaker) if speaker.offer != "yield" else ():
        if creature.fighting and score(creature) is not None and not creature.desperate:
            creature.desperate = True
            fight.emit(Notice("desperate", creature.id))
    speaker.offer = ""


def lay_down_arms(fight: Fight, creatures: list[Creature], as_prisoners: bool) -> None:
    """They stop fighting all at once, so that none is shaken by it. Those who never surrender just leave."""
    for creature in creatures:
        creature.triggers = (*creature.triggers, "leader", "losses", "outnumbered")
    for creature in creatures:
        DRIVER.fire("give_up" if as_prisoners and can_surrender(creature) else "escape", fight, creature)


def retreat(fight: Fight, creature: Creature) -> None:
    if DRIVER.fire("retreat", fight, creature):
        triggers.fire(fight, creature, "flee")


def can_rally(leader: Creature, follower: Creature) -> bool:
    """Whether the one could turn the other back, if it were heard."""
    return leads(leader) and follower.morale == "fleeing" and not follower.rallied


def leads(creature: Creature) -> bool:
    return (creature.sheet.leader or creature.stats.temperament.rallies) and creature.morale != "fleeing"


def start_turn(fight: Fight, creature: Creature) -> None:
    """One who cannot act neither rolls nor gives up: that waits until it can."""
    if "act" in creature.stats.forbids:
        return
    if is_badly_hurt(creature):
        review(fight, creature.side)  # The odds can turn with no blow struck.
    if creature.morale == "fleeing":
        DRIVER.fire("corner", fight, creature)
    elif creature.morale == "shaken":
        nerve = score(creature) or 0
        rolled, dice = fight.rolls.roll(_TWO_DICE, creature.id, "morale")
        holds = rolled <= nerve
        fight.emit(
            Roll("morale", creature.id, rolled, nerve, "success" if holds else "failure", rolled, dice)
        )
        DRIVER.fire("hold" if holds else "break", fight, creature)
        if _is_fleeing(creature):
            triggers.fire(fight, creature, "flee")


def drop_out(fight: Fight, creature: Creature) -> None:
    """Tidy up after someone who has fallen, left or given up."""
    creature.offer = creature.stance = ""
    creature.ward = ""
    fight.recount()
    conditions.drop_spell(fight, creature)
    positions.moved(fight, creature)
    review(fight, creature.side)


def _is_fleeing(creature: Creature) -> bool:
    return creature.morale == "fleeing"


def _has_way_out(fight: Fight, creature: Creature) -> bool:
    return routes.has_way_out(fight, creature)


def _must_give_up(fight: Fight, creature: Creature) -> bool:
    """Whether that is likelier than running to keep it alive."""
    if not can_surrender(creature):
        return False
    return (
        sum(enemy.is_hero and enemy.can_act for enemy in fight.adjacent_enemies(creature)) >= 2
        or any(c.sheet.leader and c.morale == "surrendered" for c in fight.side(creature.side))
        or not routes.has_way_out(fight, creature)
        or fight.rules.flight_risk(fight, creature) > 0.5
    )


def _was_rallied(fight: Fight, creature: Creature) -> bool:
    return creature.rallied


def _note_rally(fight: Fight, creature: Creature) -> None:
    creature.rallied = True


def _stand_down(fight: Fight, creature: Creature) -> None:
    triggers.fire(fight, creature, "surrender")
    drop_out(fight, creature)


def _leave(fight: Fight, creature: Creature) -> None:
    creature.at = NOWHERE
    drop_out(fight, creature)
    if not creature.is_hero:
        clocks.tick_all(fight, "foe-fled")


DRIVER = Driver(MORALE, _has_way_out, _must_give_up, _was_rallied, _note_rally, _stand_down, _leave)

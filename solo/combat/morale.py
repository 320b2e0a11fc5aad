"""Morale: what shakes a foe, its roll, and flight and surrender."""

from solo.combat import clocks, conditions, positions, routes, triggers
from solo.combat.core import Context, Fight
from solo.dice import parse_dice
from solo.machines import MORALE, Driver
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Notice, Roll

_TWO_DICE = parse_dice("2d6")


def score(creature: Creature) -> int | None:
    morale = creature.sheet.morale
    return None if morale is None or creature.is_hero else morale + creature.stats.temperament.nerve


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
    """Meet a trigger: "leader", "losses", "alone", "fear", "threat" or "clock". Each counts once."""
    if can_shake(creature, cause):
        creature.triggers += (cause,)
        context.emit(Notice("shaken", creature.id, about=cause))
        if creature.morale == "steady":
            DRIVER.fire("shake", context, creature)
            triggers.fire(context, creature, "shaken")


def review(fight: Fight, side: str) -> None:
    """Look for newly met triggers, after one of this side is out or its last is hurt."""
    left = fight.standing[side]
    if not left or left[0].is_hero:
        return
    everyone = [creature for creature in fight.creatures.values() if creature.side == side]
    leader_down = any(creature.sheet.leader and not creature.fighting for creature in everyone)
    for creature in left:
        if leader_down:
            shake(fight, creature, "leader")
        if 2 * len(left) <= len(everyone):
            shake(fight, creature, "losses")
        if len(left) == 1 and 2 * creature.hp <= creature.sheet.hp:
            shake(fight, creature, "alone")


def can_rally(leader: Creature, follower: Creature) -> bool:
    """Whether the one could turn the other back, if it were heard."""
    return leads(leader) and follower.morale == "fleeing" and not follower.rallied


def leads(creature: Creature) -> bool:
    return (creature.sheet.leader or creature.stats.temperament.rallies) and creature.morale != "fleeing"


def start_turn(fight: Fight, creature: Creature) -> None:
    """One who cannot act neither rolls nor gives up: that waits until it can."""
    if "act" in creature.stats.forbids:
        return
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
    fight.recount()
    conditions.drop_spell(fight, creature)
    positions.moved(fight, creature)
    review(fight, creature.side)


def _is_fleeing(creature: Creature) -> bool:
    return creature.morale == "fleeing"


def _has_way_out(fight: Fight, creature: Creature) -> bool:
    return routes.has_way_out(fight, creature)


def _must_give_up(fight: Fight, creature: Creature) -> bool:
    if not creature.sheet.surrenders:
        return False
    heroes_beside = sum(enemy.is_hero for enemy in fight.adjacent_enemies(creature))
    return heroes_beside >= 2 or not routes.has_way_out(fight, creature)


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

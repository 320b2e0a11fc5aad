"""Whom an effect's `to` falls on."""

from solo.combat.core import Context, Fight
from solo.language import Scope
from solo.language.facts import creature_called
from solo.model.creature import NOWHERE, Creature
from solo.model.effects import GROUPS, Targets
from solo.model.sheet import goes_by


def aim(context: Context, to: Targets, scope: Scope) -> list[Creature]:
    """With a scope that has no dice this changes nothing, and `random` takes the first."""
    me = creature_called("self", context.world, scope.due)
    fight = context if isinstance(context, Fight) and context.world.in_fight else None
    found = [one for one in _named(context, to.who, me, scope, fight is not None) if one.life != "dead"]
    if fight:
        found = [one for one in found if one.at != NOWHERE and one.morale != "fled"]
        if to.who in GROUPS and to.who != "self":
            # As with an area, only what names a prisoner falls on one.
            found = [one for one in found if one.is_hero or one.morale != "surrendered"]

    def distance(one: Creature) -> int:
        return fight.distance(me, one) if fight and me and me.at != NOWHERE else 0

    if to.within is not None:
        found = [one for one in found if one is not me and distance(one) <= to.within]
        if fight and me:
            found = [one for one in found if me.at != NOWHERE and fight.sees(me, one)]
    if to.pick == "nearest":
        found = sorted((one for one in found if one is not me), key=distance)
    elif to.pick in ("weakest", "strongest"):
        found.sort(key=lambda one: one.hp if to.pick == "weakest" else -one.hp)
    if to.pick:
        # The fallen are picked only if nobody stands.
        found = [one for one in found if one.fighting] or found
    count = (1 if to.pick else len(found)) if to.count is None else max(0, scope.number(to.count))
    if to.pick == "random" and (rolls := scope.rolls) and count < len(found):
        return [found.pop(rolls.die(len(found), "", "chance") - 1) for _ in range(count)]
    return found[:count]


def _named(context: Context, who: str, me: Creature | None, scope: Scope, fighting: bool) -> list[Creature]:
    if who in ("self", "other"):
        return list(filter(None, [creature_called(who, context.world, scope.due)]))
    # After a fight its foes stay in the world, but only one that is named can be meant.
    present = list(context.creatures.values()) if fighting else context.world.party
    side = me.side if me else ""
    if who == "all":
        return present
    if who == "allies":
        return [one for one in present if one.side == side and one is not me]
    if who == "enemies":
        return [one for one in present if one.side != side]
    if who == "foes":
        return [one for one in present if not one.is_hero]
    named = [one for one in context.creatures.values() if goes_by(who, one.id, one.side)]
    return [one for one in named if who != one.side or one in present]

"""What to do with an action when there is nobody to attack, and when a blow may be passed up."""

from solo.ai.plans import Plan
from solo.ai.situation import Situation, charge_zone
from solo.combat import stances
from solo.combat.costs import ACTION
from solo.model.commands import Command


def can_defend(situation: Situation) -> bool:
    me = situation.me
    cautious = me.stats.temperament.caution and "defending" not in me.conditions
    willing = cautious and (me.stats.menace or situation.worth.stake(me))
    return bool(willing) and situation.fight.rules.payable(me, ACTION) is not None


def spare_action(situation: Situation, square: int) -> Plan:
    """For one who will end its move on that square."""
    fight, me = situation.fight, situation.me
    if not (me.actions and me.can_act) or not (square == me.at or situation.patient):
        return ()
    if me.zone != "frontline" and _can_hide(situation, square):
        return (Command("hide", me.id, why="it means to strike from hiding"),)
    melee = [enemy for enemy in situation.enemies if enemy.zone != "backline"]
    if not any(charge_zone(fight, enemy, me) >> square & 1 for enemy in melee):
        return ()
    clear = not fight.adjacent_enemies(me, square) and "react" not in me.stats.forbids and me.stats.menace
    if clear and (ward := situation.ward) and fight.distance(me, ward, square) <= 1 and me.ward != ward.id:
        return (Command("protect", me.id, ward.id, why=f"nothing must get to {ward.called}"),)
    if (
        clear
        and me.zone == "frontline"
        and fight.rules.space.has_squares
        and stances.gaps(fight, me) >> square & 1
    ):
        return (Command("hold-door", me.id, to=square, why="it means to strike whoever comes first"),)
    sturdy = clear and 2 * me.hp > me.sheet.hp and me.reactions
    if sturdy and "ready" in fight.rules.actions and (me.stats.melee or me.stats.shot):
        return (Command("ready", me.id, why="it means to strike whoever comes first"),)
    return (Command("defend", me.id, why="it expects to be charged"),) if can_defend(situation) else ()


def _can_hide(situation: Situation, square: int) -> bool:
    """It is screened from every enemy, and a failure would cost nothing."""
    fight, me = situation.fight, situation.me
    if (
        me.stats.unseen
        or "hide" in me.stats.forbids
        or not (situation.patient and me.stats.menace and situation.enemies)
    ):
        return False
    if me.is_hero and fight.world.clocks:
        return False
    return all(
        fight.distance(me, enemy, square) > 1
        and (not fight.sees(me, enemy, square) or fight.board.covered(enemy.at, square, me.stats.span))
        for enemy in situation.enemies
    )


def may_wait(situation: Situation) -> bool:
    """Whether it may pass up a blow to defend. Never when alone, nor once the fighting has gone quiet."""
    fight, me = situation.fight, situation.me
    friends = fight.standing[me.side]
    if me.zone == "backline" or len(friends) < 2 or situation.headlong or not can_defend(situation):
        return False
    if not situation.beside:
        return fight.round == 1 and situation.screening
    return 3 * me.hp <= 2 * me.sheet.hp and may_pass(situation)


def may_pass(situation: Situation) -> bool:
    """Nobody passes up a blow two rounds running, nor a whole side at once, nor when all is quiet."""
    fight, me = situation.fight, situation.me
    its_round = (fight.round + fight.standing[me.side].index(me)) % 2 == 0
    return its_round and fight.state.eventful_round >= max(1, fight.round - 1)

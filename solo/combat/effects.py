"""Carrying out an effect: the keys that mean the same in a fight and in a scene."""

from solo.combat import afflictions, blows, clocks, harm, hazards, morale, muster, powers
from solo.combat.fight import Fight
from solo.combat.table import Table
from solo.model.creature import Creature
from solo.model.effects import Due, Effect
from solo.model.events import Notice, Say
from solo.model.sheet import goes_by
from solo.model.terms import HEROES


def apply_effect(table: Table, due: Due) -> None:
    """`goto` and `ending` are left on the world, for the story to pick up."""
    effect, world = due.effect, table.world
    if effect.say:
        table.emit(Say(effect.say))
    world.flags.update(effect.set)
    _affect_heroes(table, effect, due.actor)
    for clock_id, amount in effect.tick.items():
        clocks.tick(table, clock_id, amount)
    world.goto = effect.goto or world.goto
    world.ending = effect.ending or world.ending
    if isinstance(table, Fight) and world.in_fight:
        _affect_fight(table, effect)


def _affect_heroes(table: Table, effect: Effect, actor_id: str) -> None:
    actor = table.creatures.get(actor_id)
    heroes = [hero for hero in ([actor] if actor else table.world.party) if hero.life != "dead"]
    if isinstance(table, Fight) and table.world.in_fight:
        heroes = [hero for hero in heroes if hero.morale != "fled"]
    for hero in heroes:
        if effect.damage:
            harm.hurt(table, hero, harm.roll_amount(table, effect.damage, hero.id, "damage"), "bludgeoning")
        if effect.heal:
            harm.heal(table, hero, harm.roll_amount(table, effect.heal, hero.id, "healing"))
        for condition_id in effect.inflict:
            blows.inflict(table, hero, condition_id)
        for condition_id in effect.cure:
            afflictions.cure(table, hero, condition_id)
    for item_id in effect.give if heroes else ():
        powers.change_items(table, heroes[0], item_id, 1)


def _affect_fight(fight: Fight, effect: Effect) -> None:
    for name, terrain in effect.terrain.items():
        square = fight.board.square(name)
        if square is not None and not fight.rules.gridless:
            fight.emit(Notice("terrain", other=name, about=terrain))
            hazards.reshape(fight, 1 << square, terrain)
    if effect.spawn:
        muster.reinforce(fight, effect.spawn)
    for name, zone in effect.zones.items():
        for foe in _foes_called(fight, name):
            foe.zone = zone
            fight.emit(Notice("zone", foe.id, about=zone))
    for name in effect.shake:
        for foe in _foes_called(fight, name):
            morale.shake(fight, foe, "clock")
    if effect.outcome or effect.goto or effect.ending:
        fight.state.verdict = effect.outcome or "stalemate"


def _foes_called(fight: Fight, name: str) -> list[Creature]:
    return [foe for foe in fight.enemies[HEROES] if name == "all" or goes_by(name, foe.id, foe.side)]

"""Carrying out an effect: the keys that mean the same in a fight and in a scene."""

from solo.combat import clocks, conditions, harm, hazards, landing, morale, placement, powers
from solo.combat.core import Context, Fight
from solo.model.creature import Creature
from solo.model.effects import Due, Effect
from solo.model.events import Notice, Say
from solo.model.sheet import goes_by
from solo.model.terms import HEROES


def apply_effect(context: Context, due: Due) -> None:
    """`goto` and `ending` are left on the world, for the story to pick up."""
    effect, world = due.effect, context.world
    if effect.say:
        context.emit(Say(effect.say))
    world.flags.update(effect.set)
    _affect_heroes(context, effect, due.actor)
    for clock_id, amount in effect.tick.items():
        clocks.tick(context, clock_id, amount)
    world.goto = effect.goto or world.goto
    world.ending = effect.ending or world.ending
    if isinstance(context, Fight) and world.in_fight:
        _affect_fight(context, effect)


def _affect_heroes(context: Context, effect: Effect, actor_id: str) -> None:
    actor = context.creatures.get(actor_id)
    heroes = [hero for hero in ([actor] if actor else context.world.party) if hero.life != "dead"]
    if isinstance(context, Fight) and context.world.in_fight:
        heroes = [hero for hero in heroes if hero.morale != "fled"]
    for hero in heroes:
        if effect.damage:
            harm.hurt(
                context, hero, harm.roll_amount(context, effect.damage, hero.id, "damage"), "bludgeoning"
            )
        if effect.heal:
            harm.heal(context, hero, harm.roll_amount(context, effect.heal, hero.id, "healing"))
        for condition_id in effect.inflict:
            landing.inflict(context, hero, condition_id)
        for condition_id in effect.cure:
            conditions.cure(context, hero, condition_id)
    for item_id in effect.give if heroes else ():
        powers.change_items(context, heroes[0], item_id, 1)


def _affect_fight(fight: Fight, effect: Effect) -> None:
    for name, terrain in effect.terrain.items():
        square = fight.square_named(name)
        if square is not None:
            fight.emit(Notice("terrain", other=name, about=terrain))
            hazards.reshape(fight, 1 << square, terrain)
    if effect.spawn:
        placement.reinforce(fight, effect.spawn)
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

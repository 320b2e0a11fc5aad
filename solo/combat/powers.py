"""Using a spell, an ability or an item, in a fight or out of one."""

from solo.board import shapes
from solo.combat import attacks, conditions, hazards, landing, movement, noise
from solo.combat.core import Context, Fight
from solo.combat.stats import equipped, wielded
from solo.errors import Refusal
from solo.model.creature import NOWHERE, Creature
from solo.model.events import Act, ItemChange, Notice, Result, Roll
from solo.model.stats import PowerStats


def why_unusable(context: Context, user: Creature, weapon: PowerStats) -> str | None:
    """What stops it from using this at all, whatever the target and the actions it has left."""
    power = weapon.power
    if power.mana > user.mana:
        return f"{power.called} takes {power.mana} mana and {user.called} has {user.mana}."
    if power.uses and user.used.get(power.id, 0) >= power.uses:
        return f"{user.called} has no more use of {power.called} until a long rest."
    if power.recharge and power.id in user.spent:
        return f"{power.called} has yet to recharge. It does on a d6 of {power.recharge} or more, each turn."
    if power.kind == "spell":
        if "speak" in user.stats.forbids:
            return f"{user.called} is {user.stats.forbids['speak']} and cannot cast."
        return context.rules.spell_ban(user, power)
    return None


def change_items(context: Context, creature: Creature, item_id: str, change: int) -> None:
    count = creature.items.get(item_id, 0) + change
    items = {**creature.items, item_id: count}
    creature.items = {id: held for id, held in items.items() if held > 0}
    context.refit(creature)
    context.emit(ItemChange(creature.id, item_id, change))


def wear(context: Context, creature: Creature, item_id: str) -> None:
    """Make a carried item the one in use in its slot. Raises Refusal if a bound one holds that."""
    slot = context.catalog.items[item_id].slot
    for item in equipped(context.catalog, creature):
        if slot and item.slot == slot and item.id != item_id:
            require_unbound(context, creature, item.id)
    others = {id: count for id, count in creature.items.items() if id != item_id}
    creature.items = {**others, item_id: creature.items[item_id]}
    context.refit(creature)


def require_unbound(context: Context, creature: Creature, item_id: str) -> None:
    item = context.catalog.items.get(item_id)
    if item and item.bound:
        raise Refusal(f"The {item.called} is bound to {creature.called}, and will not come away.")


def spend(context: Context, user: Creature, weapon: PowerStats, item_id: str = "") -> None:
    """Pay a power's mana and uses, or use up the item that it comes from."""
    power = weapon.power
    user.mana -= power.mana
    if power.uses:
        user.used = {**user.used, power.id: user.used.get(power.id, 0) + 1}
    if power.recharge and isinstance(context, Fight):
        user.spent += (power.id,)
    if item_id and context.catalog.items[item_id].consumed:
        change_items(context, user, item_id, -1)


def recharge(fight: Fight, creature: Creature) -> None:
    """As its turn starts, roll for each power that is spent."""
    for id in creature.spent:
        if weapon := creature.stats.power(id):
            needs, face = weapon.power.recharge, fight.rolls.die(6, creature.id, "recharge")
            result: Result = "success" if face >= needs else "failure"
            fight.emit(Roll("recharge", creature.id, face, needs, result, face, (face,), (), needs, id))
            if face >= needs:
                creature.spent = tuple(other for other in creature.spent if other != id)
                fight.emit(Notice("recharged", creature.id, about=id))


def caught(
    fight: Fight, user: Creature, weapon: PowerStats, target: Creature | None, square: int, at: int = NOWHERE
) -> list[Creature]:
    """Everyone a power aimed there would affect, were its user on `at`. One that harms spares only them."""
    power = weapon.power
    if not power.area and target:
        return [target]
    centre, span = (target.at, target.stats.span) if target else (square, 1)
    if power.shape:
        aim, (centre, span) = (centre, span), (user.at if at == NOWHERE else at, user.stats.span)
        squares = shapes.covered(fight.board, power.shape, power.area, (centre, span), aim)
    else:
        squares = fight.board.around(centre, span, power.area)

    def is_level(creature: Creature) -> bool:
        if power.shape:
            return fight.distance(user, creature, at) <= power.area
        return fight.is_level_with(creature, target or square, power.area)

    inside = [
        creature
        for creature in fight.on_squares(squares)
        if fight.board.sees(centre, creature.at, span, creature.stats.span) and is_level(creature)
    ]
    if not is_hostile(fight, weapon):
        return [creature for creature in inside if creature.side == user.side]
    # A shout or a sweep, centred on its user, is aimed at enemies alone.
    spared = user.side if power.target == "self" else None
    return [c for c in inside if c is not user and c.side != spared and c.morale != "surrendered"]


def widest_first(fight: Fight, user: Creature, weapon: PowerStats, targets: list[Creature]) -> list[Creature]:
    """By how many like them an area would catch, less the others that it would."""

    def missed(target: Creature) -> int:
        inside = caught(fight, user, weapon, target, NOWHERE)
        return sum(-1 if one in targets else 1 for one in inside)

    return sorted(targets, key=missed)


def is_hostile(context: Context, weapon: PowerStats) -> bool:
    power = weapon.power
    if power.target == "enemy" or power.damage or power.extra or power.push:
        return True
    return power.area > 0 and any(not context.catalog.conditions[id].good for id in power.inflicts)


def use_power(
    context: Context,
    user: Creature,
    weapon: PowerStats,
    target: Creature | None,
    square: int = NOWHERE,
    item_id: str = "",
) -> None:
    """Use a power on a creature, or in a fight on a square. The caller has checked that it may."""
    power = weapon.power
    verb = "cast" if power.kind == "spell" and not item_id else "use"
    aimed = target.id if target else context.board.name(square) if isinstance(context, Fight) else ""
    if power.kind != "attack":
        context.emit(Act(user.id, verb, aimed, item_id or power.id))
    spend(context, user, weapon, item_id)
    if not isinstance(context, Fight):
        for creature in context.world.party if power.area else [target or user]:
            if creature.life != "dead":
                landing.land(context, user, creature, weapon)
        return
    scroll = bool(item_id) and context.catalog.items[item_id].scroll
    if (power.kind == "spell" or scroll) and not context.rules.allows(context, user, "cast", weapon):
        return
    if power.sustain:
        conditions.drop_spell(context, user)
        user.sustaining, user.sustained_in = power.id, context.round
    _release(context, user, weapon, target, square)
    if power.sustain and not any(
        (held.source, held.spell) == (user.id, power.id)
        for creature in context.creatures.values()
        for held in creature.conditions.values()
    ):
        user.sustaining = ""


def use_freely(context: Context, user: Creature, power_id: str, target: Creature | None = None) -> None:
    """Use a power at no cost, as an effect has it: even in dying. With no target it picks one in reach."""
    known = context.catalog.spells.get(power_id)
    weapon = user.stats.power(power_id) or (wielded(context.rules, user, known) if known else None)
    if weapon is None or (user.life == "up" and "act" in user.stats.forbids):
        return
    if weapon.power.target == "self" or (target is None and not is_hostile(context, weapon)):
        target = user
    elif target in (None, user) and is_hostile(context, weapon):
        target = _likeliest_target(context, user, weapon) if isinstance(context, Fight) else None
    if target is None or target.life == "dead":
        return
    if isinstance(context, Fight) and NOWHERE in (user.at, target.at):
        return
    if weapon.power.kind != "attack":
        context.emit(Act(user.id, "cast" if weapon.power.kind == "spell" else "use", target.id, weapon.id))
    if isinstance(context, Fight):
        _release(context, user, weapon, target, NOWHERE)
    else:
        landing.land(context, user, target, weapon)


def _likeliest_target(fight: Fight, user: Creature, weapon: PowerStats) -> Creature | None:
    """Of the enemies in reach, the nearest of those that catch the most enemies and the fewest friends."""

    def gain(enemy: Creature) -> int:
        return sum(-1 if one.side == user.side else 1 for one in caught(fight, user, weapon, enemy, NOWHERE))

    enemies = [] if user.at == NOWHERE else fight.nearest_enemies(user)
    return max((enemy for enemy in enemies if fight.can_reach(user, enemy, weapon)), key=gain, default=None)


def _release(fight: Fight, user: Creature, weapon: PowerStats, target: Creature | None, square: int) -> None:
    power = weapon.power
    centre = target.at if target else square
    if power.teleport and fight.free_squares(user) >> centre & 1:
        movement.leap(fight, user, [centre], "teleport")
    hostile, was_fighting = is_hostile(fight, weapon), user.fighting
    for creature in caught(fight, user, weapon, target, square):
        if creature.life == "dead" or creature.at == NOWHERE:
            continue
        if not hostile:
            landing.land(fight, user, creature, weapon)
        elif user.fighting or not was_fighting:
            # An earlier strike may have changed the user's stats, as by giving it away.
            attacks.strike(fight, user, creature, user.stats.power(weapon.id) or weapon)
    noise.carry(fight, power)
    if power.terrain and centre != NOWHERE:
        board = fight.board
        squares = board.around(centre, 1, power.area) & board.mask_of("floor", "rough", "water", "cover")
        if power.terrain in ("wall", "drop"):
            squares &= ~fight.occupied
        hazards.reshape(fight, squares, power.terrain)

"""Which creatures the player can see, and what shows of each, in a fight or out of one."""

from solo.board.squares import FEET_PER_SQUARE
from solo.combat.core import Context, Fight
from solo.combat.stances import keeps
from solo.model.creature import NOWHERE, Creature
from solo.model.terms import HEROES
from solo.views.names import condition_name, name_of, short_name
from solo.views.structs import CreatureView, Resources


def is_hidden(context: Context, creature: Creature) -> bool:
    """A hidden foe is known only while a hero is next to it."""
    if creature.side == HEROES or not creature.stats.unseen or not creature.fighting:
        return False
    if not isinstance(context, Fight) or creature.at == NOWHERE:
        return False
    return not context.is_beside(HEROES, creature)


def visible(context: Context) -> list[Creature]:
    """Everyone but hidden foes, the dead and the fled included."""
    return [creature for creature in context.creatures.values() if not is_hidden(context, creature)]


def players_turn(fight: Fight) -> list[Creature]:
    """The heroes whom the player has to move now, if any."""
    if not fight.world.in_fight or fight.state.turn_state != "acting":
        return []
    return [c for c in fight.active if c.fighting and fight.host.waits_for(fight, c)]


def creature_view(context: Context, creature: Creature) -> CreatureView:
    """All that can be told of it alone. `fight_view` adds what depends on the others."""
    sheet = creature.sheet
    view = CreatureView(
        creature.id, short_name(creature), creature.called, sheet.name, creature.side, creature.life,
        creature.morale, health(creature), _conditions(context, creature), sheet.leader, creature.stats.span,
    )  # fmt: skip
    if creature.side == HEROES or creature.in_party:
        view.hp, view.max_hp = creature.hp, sheet.hp
        items = {name_of(context.catalog, None, id): count for id, count in creature.items.items()}
        luck = context.rules.resources(creature).get("Luck")
        view.resources = Resources(luck, creature.mana, sheet.mana, creature.hit_dice, sheet.hit_dice, items)
    if isinstance(context, Fight):
        view.at = context.rules.space.shown(context.square_of(creature)) or None
        view.present = creature.at != NOWHERE and creature.life != "dead"
        if view.present and creature.fighting and creature.falls_as_hero and creature in context.active:
            view.actions_left = tuple(context.rules.wording.budget(creature))
    return view


def health(creature: Creature) -> str:
    if creature.life != "up":
        return creature.life
    share = creature.hp / creature.sheet.hp
    return "fresh" if share >= 1 else "grazed" if share > 0.75 else "hurt" if share > 0.25 else "nearly done"


def _conditions(context: Context, creature: Creature) -> tuple[str, ...]:
    if creature.life == "dead":
        return ()
    catalog = context.catalog
    shown = (id for id in creature.conditions if creature.life == "up" or id != "prone")
    notes = [condition_name(catalog, id) for id in shown] + ["ally"] * creature.ally
    notes += [f"{creature.temp_hp} temp HP"] * bool(creature.temp_hp and creature.is_hero)
    notes += [f"{name_of(catalog, creature, id)} spent" for id in creature.spent]
    if creature.sustaining:
        notes.append(f"sustaining {name_of(catalog, creature, creature.sustaining)}")
    if isinstance(context, Fight):
        in_a_drop = creature.at != NOWHERE and not creature.flying and context.board.drops >> creature.at & 1
        depth = context.board.tile(creature.at).feet if in_a_drop else 0
        if feet := creature.altitude * FEET_PER_SQUARE - depth:
            notes.append(f"{abs(feet)} ft {'up' if feet > 0 else 'down'}")
        ward = context.creatures.get(creature.ward) if keeps(creature, "protecting") else None
        notes += [f"protecting {short_name(ward)}"] if ward and ward.life != "dead" else []
        notes += ["falling"] * bool(creature.falling) + context.rules.wording.notes(creature)
        notes += ["surprised"] * (creature.surprised and context.round <= 1)
    return tuple(notes)


def is_up(fight: Fight, hero: Creature) -> bool:
    return hero in fight.active and hero.fighting and not hero.done

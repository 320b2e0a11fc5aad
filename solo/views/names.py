"""The names that the player sees for ids, and an author's text as it now reads."""

from solo.combat.core import Context
from solo.language import Scope
from solo.model.content import Catalog
from solo.model.creature import Creature
from solo.model.effects import Due, Effect
from solo.model.english import spaced
from solo.model.powers import Power


def filled(context: Context, text: str, owner: str = "") -> str:
    """The text with its `{expressions}` worked out. `owner` is the id that `self` stands for."""
    return Scope(context.world, context.catalog, Due(Effect(), owner)).fill(text)


def short_name(creature: Creature) -> str:
    """As a list shows it: "thug 2"."""
    return f"{creature.sheet.name} {creature.number}" if creature.number else creature.sheet.name


def power_of(catalog: Catalog, creature: Creature | None, id: str) -> Power:
    """The power of this id, even if its bearer has since lost it."""
    if creature:
        if held := creature.stats.power(id):
            return held.power
        if id in creature.sheet.attacks:
            return creature.sheet.attacks[id]
    item = catalog.items.get(id)
    return catalog.spells.get(id) or (item and (item.use or item.weapon)) or Power(id, kind="ability")


def name_of(catalog: Catalog, creature: Creature | None, id: str) -> str:
    """Of an item, a power or anything else with an id."""
    item = catalog.items.get(id)
    return item.called if item else power_of(catalog, creature, id).called


def condition_name(catalog: Catalog, id: str) -> str:
    condition = catalog.conditions.get(id)
    return (condition and condition.name) or spaced(id)

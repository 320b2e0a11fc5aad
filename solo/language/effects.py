"""Looking inside an effect without carrying it out."""

from collections.abc import Iterator

from solo.model.content import Catalog
from solo.model.effects import Effect
from solo.model.sheet import Sheet


def parts(effect: Effect) -> list[tuple[Effect, str]]:
    """The effects written directly inside one, bar its `else`, each with the `if` that offers it."""
    asked = [*effect.ask.answers.values(), effect.ask.otherwise] if effect.ask else []
    inner = (effect.success, effect.failure, *effect.one_of, *asked, *effect.then)
    offered = [(choice.effect, choice.when) for choice in effect.choices.values()]
    return [(part, "") for part in inner if part] + offered


def nested(effect: Effect) -> Iterator[Effect]:
    """The effect, and every one written inside it."""
    yield effect
    if effect.otherwise:
        yield from nested(effect.otherwise)
    for part, _ in parts(effect):
        yield from nested(part)


def held_by(sheet: Sheet) -> list[Effect]:
    """The effects on a stat block itself: its triggers, its phases' and its attacks'."""
    attacks = [*sheet.attacks.values(), *(one for phase in sheet.phases for one in phase.attacks.values())]
    held = [*(phase.effect for phase in sheet.phases), *(attack.effect for attack in attacks)]
    return [*sheet.when.values(), *filter(None, held)]


def defined_in(catalog: Catalog) -> list[Effect]:
    """The house rules, and the effects on conditions, feats, spells and items."""
    items = catalog.items.values()
    traits = [*catalog.conditions.values(), *catalog.feats.values(), *(item.worn for item in items)]
    powers = [*catalog.spells.values(), *(power for item in items for power in (item.use, item.weapon))]
    triggered = [effect for one in traits if one for effect in one.when.values()]
    return [*catalog.when.values(), *triggered, *(power.effect for power in powers if power and power.effect)]

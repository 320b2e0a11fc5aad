"""Looking inside an effect without carrying it out."""

from collections.abc import Container, Iterator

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


def defined_in(catalog: Catalog, ids: Container[str]) -> list[Effect]:
    """The house rules, and the effects on those conditions, feats, spells and items that have these ids."""
    items = [item for id, item in catalog.items.items() if id in ids]
    traits = [one for id, one in (*catalog.conditions.items(), *catalog.feats.items()) if id in ids]
    powers = [spell for id, spell in catalog.spells.items() if id in ids]
    traits += [item.worn for item in items if item.worn]
    powers += [power for item in items for power in (item.use, item.weapon) if power]
    triggered = [effect for one in traits for effect in one.when.values()]
    return [*catalog.when.values(), *triggered, *(power.effect for power in powers if power.effect)]

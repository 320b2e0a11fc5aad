"""Powers, items, conditions and feats, described from their data."""

from solo.combat.core import Context
from solo.language.effects import nested
from solo.model.english import capital, listed, quantity, spaced
from solo.model.powers import Item, Power
from solo.model.stats import PowerStats
from solo.model.terms import Test
from solo.model.traits import Condition, Traits
from solo.narration.abilities import Voice, as_you, effect_words, special_words, trigger_words
from solo.narration.display.grid import TERRAIN_NAMES
from solo.narration.grammar import joined
from solo.narration.phrasebook import stock_words
from solo.narration.text import Text, paragraph, prose
from solo.views.names import condition_name, filled

_AIMS = {"ally": "on a friend or yourself", "self": "on yourself", "square": "at a square"}


def plus(amount: int) -> str:
    return f"{amount:+d}" if amount else ""


def power_facts(
    context: Context, power: Power, weapon: PowerStats | None = None, voice: Voice = str
) -> list[str]:
    """What it does, how far and at what price. With a `weapon`, as it is in one creature's hands."""
    added = plus(weapon.added) if weapon else ""
    gains, cures = (
        [condition_name(context.catalog, id) for id in ids] for ids in (power.inflicts, power.cures)
    )
    whom = "those caught" if power.area else "you" if power.target == "self" else "the target"
    follows = effect_words(context.catalog, power.effect, voice=voice) if power.effect else ""
    facts = [
        f"{power.damage}{added} {power.type}" if power.damage else "",
        *(f"{extra.damage} {extra.type} more" for extra in power.extra),
        "half if avoided" * power.half,
        f"heals {power.heal}{added}" if power.heal else "",
        f"restores {power.restores} mana" if power.restores else "",
        f"leaves {whom} {listed(gains)}" if gains else "",
        f"ends {listed(cures)}" if cures else "",
        "heals its user by half the damage" * power.drain,
        f"pushes {quantity(power.push, 'square')}" if power.push else "",
        "takes you there" * power.teleport,
        f"makes {TERRAIN_NAMES[power.terrain]}" if power.terrain else "",
        "" if power.target == "self" and (gains or power.area or follows) else _AIMS.get(power.target, ""),
        _extent(power, weapon.reach if weapon else power.range or power.reach),
        "never misses" if power.sure else f"against {capital(power.defense)}" * (power.defense != "dodge"),
        f"then {listed(map(spaced, power.then))}" if power.then else "",
        f"{power.mana} mana" if power.mana else "",
        f"{quantity(power.uses, 'use')} between long rests" if power.uses else "",
        f"recharges on a d6 of {power.recharge} or more" if power.recharge else "",
        "quick" * power.quick,
        "sustained" * power.sustain,
        "must be loaded" * power.loading,
        follows and f"and {follows}",
    ]
    return [fact for fact in facts if fact]


def _extent(power: Power, reach: int) -> str:
    area = quantity(power.area, "square")
    if power.shape:
        return f"a {power.shape} {area} long"
    distance = f"range {reach}" if power.range else f"reach {reach}" * (reach > 1)
    return joined(", ", distance, f"all within {area}" * bool(power.area))


def to_hit(weapon: PowerStats) -> str:
    power = weapon.power
    if power.sure or not (power.target == "enemy" or power.damage):
        return ""
    return f"{f'+d{weapon.die}' if weapon.die else ''}{plus(weapon.to_hit) or '+0' * (not weapon.die)} to hit"


def power_card(context: Context, power: Power, weapon: PowerStats | None = None) -> Text:
    kind = joined(" ", power.rank, power.school, "spell") if power.kind == "spell" else power.kind
    facts = joined(", ", to_hit(weapon) if weapon else "", *power_facts(context, power, weapon))
    return titled(power.called, kind.removeprefix("trained "), filled(context, power.text), facts)


def item_facts(context: Context, item: Item) -> list[str]:
    """What it does, a sentence for each way in which it works."""
    ways = {"As a weapon": item.weapon, f"Used{' once' * item.consumed}": item.use}
    uses = {way: power_facts(context, power, voice=as_you) for way, power in ways.items() if power}
    return [
        *(f"{way}: {', '.join(facts)}" for way, facts in uses.items() if facts),
        *map(capital, trait_facts(context, item.worn, as_you) if item.worn else ()),
        *["It cannot be put down"] * item.bound,
    ]


def item_card(context: Context, item: Item) -> Text:
    kind = f"{item.slot} slot" if item.slot else "weapon" if item.weapon else "item"
    skills = ", ".join(map(spaced, item.weapon.tags if item.weapon else ()))
    kinds = joined(": ", "scroll" if item.scroll else kind, skills)
    worth = f"Worth {quantity(item.price, 'coin')}" * bool(item.price)
    facts = titled(item.called, kinds, filled(context, item.text), *item_facts(context, item), worth)
    return facts + _glossary(context, item)


def _glossary(context: Context, item: Item) -> Text:
    """A line for each condition that it gives, and each power that it sets off."""
    powers = [power for power in (item.weapon, item.use) if power]
    roots = [*(power.effect for power in powers), *(item.worn.when.values() if item.worn else ())]
    effects = [part for root in roots if root for part in nested(root)]
    given = [id for power in powers for id in power.inflicts] + [id for one in effects for id in one.inflict]
    catalog = context.catalog
    lines = {condition_name(catalog, id): filled(context, catalog.conditions[id].text) for id in given}
    for power in filter(None, (catalog.spells.get(part.power) for part in effects)):
        lines[power.called] = f"{capital(', '.join(power_facts(context, power)))}."
    return [paragraph(("dim", f"{capital(name)}: {text}")) for name, text in lines.items() if text]


def trait_facts(context: Context, traits: Traits, voice: Voice = str) -> list[str]:
    return [
        *(f"{amount:+d} {spaced(kind)}" for kind, amount in traits.bonus.items()),
        *(f"Favored on {spaced(kind)}" for kind in traits.favored),
        *(f"Hindered on {spaced(kind)}" for kind in traits.hindered),
        *(f"{rank} in {spaced(name)}" for name, rank in traits.aptitudes.items()),
        *(f"resists {kind}" for kind in traits.resist),
        *(f"forbids {spaced(ban)}" for ban in traits.forbids),
        *special_words(context.catalog, traits, voice),
    ]


def _beyond_its_text(context: Context, traits: Traits) -> str:
    """An author's text stands for the numbers. Triggers are always spelt out."""
    if traits.text:
        return "; ".join(trigger_words(context.catalog, traits.when))
    return ", ".join(trait_facts(context, traits))


def feat_card(context: Context, feat: Traits) -> Text:
    name = feat.name or spaced(feat.id)
    return titled(name, "feat", filled(context, feat.text), _beyond_its_text(context, feat))


def describe_test(test: Test) -> str:
    skill = f" ({spaced(test.aptitude)})" if test.aptitude else ""
    return f"{test.attribute}{skill} against {test.against}"


def condition_card(context: Context, condition: Condition) -> Text:
    catalog = context.catalog
    powers = [*catalog.spells.values(), *(item.use for item in catalog.items.values() if item.use)]
    cures = [power.called for power in powers if condition.id in power.cures]
    ends = [f"after {quantity(condition.turns, 'turn')}"] * bool(condition.turns)
    ends += [stock_words(f"moment.{moment}") for moment in condition.ends]
    facts = [
        _beyond_its_text(context, condition),
        f"It ends {listed(ends, 'or')}" if ends else "",
        f"To escape, test {describe_test(condition.escape)}" if condition.escape else "",
        f"To treat it, test {describe_test(condition.treat)}" if condition.treat else "",
        f"What cures it: {', '.join(dict.fromkeys(cures))}" if cures else "",
    ]
    name = condition_name(catalog, condition.id)
    return titled(name, condition.kind, filled(context, condition.text), *facts)


def card(context: Context, id: str) -> Text | None:
    """For whatever in the catalog has this id."""
    catalog = context.catalog
    if id in catalog.conditions:
        return condition_card(context, catalog.conditions[id])
    if id in catalog.items:
        return item_card(context, catalog.items[id])
    if id in catalog.spells:
        return power_card(context, catalog.spells[id])
    return feat_card(context, catalog.feats[id]) if id in catalog.feats else None


def titled(name: str, kind: str, text: str, *facts: str) -> Text:
    """A card: its heading, the author's words, and a sentence for each fact."""
    heading = paragraph(("heading", capital(name)), ("dim", f" ({kind})"))
    sentences = " ".join(f"{capital(fact)}." for fact in facts if fact)
    return [heading, *prose(text), *([paragraph(sentences)] if sentences else [])]

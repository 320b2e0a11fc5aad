"""The party at a glance, and one creature in full."""

from typing import get_args

from solo.combat.core import Context, Fight
from solo.combat.stats import total
from solo.model.creature import NOWHERE, Creature
from solo.model.english import capital, listed
from solo.model.stats import PowerStats
from solo.model.terms import RANKS, Attribute
from solo.narration.abilities import ability_notes, as_you
from solo.narration.grammar import side_style, spaced
from solo.narration.text import Screen, Span, Text, columns, paragraph, prose, sections
from solo.narration.views.cards import power_facts, to_hit
from solo.narration.views.clocks import clock_lines
from solo.narration.views.creature_notes import condition_notes, hit_points
from solo.narration.views.header import actions_left
from solo.views import creature_view
from solo.views.names import filled, name_of, short_name


def status(context: Context, screen: Screen) -> Text:
    rows: list[list[str | Span]] = []
    for hero in (
        creature for creature in context.creatures.values() if creature.is_hero or creature.in_party
    ):
        style, points = hit_points(creature_view(context, hero))
        notes = "; ".join(
            filter(None, (", ".join(_reserves(context, hero)), ", ".join(_situation(context, hero))))
        )
        rows.append([("hero", short_name(hero)), (style, f"{points} HP"), notes])
    return sections(columns(rows), clock_lines(context, screen))


def _reserves(context: Context, hero: Creature) -> list[str]:
    sheet = hero.sheet
    reserves = [
        *(f"{name} {left}" for name, left in context.rules.resources(hero).items()),
        f"mana {hero.mana}/{sheet.mana}" if sheet.mana else "",
        f"hit dice {hero.hit_dice}/{sheet.hit_dice} (d{sheet.hit_die})" if sheet.hit_dice else "",
    ]
    return [reserve for reserve in reserves if reserve] if hero.life != "dead" else []


def _situation(context: Context, hero: Creature) -> list[str]:
    notes = condition_notes(creature_view(context, hero)) + ["played by the AI"] * hero.automatic
    if isinstance(context, Fight) and hero.at != NOWHERE and hero.life != "dead":
        notes += [f"at {context.board.name(hero.at)}"] * (context.rules.space.has_squares)
        if hero in context.active and hero.fighting:
            notes.append(f"left: {actions_left(context, hero) or 'nothing'}")
    return notes


def sheet(context: Context, creature: Creature) -> Text:
    sheet, stats = creature.sheet, creature.stats
    calling = f", level {sheet.level} {spaced(sheet.hero_class)}" if sheet.hero_class else ""
    guards = [f"{capital(name)} {total(parts):+d}" for name, parts in stats.guards.items()]
    protection = [
        *(guards or [f"AC {stats.ac}"]),
        f"armor {stats.armor}" * bool(stats.armor),
        "shield" * bool(sheet.shield),
    ]
    ranked = {
        rank: [spaced(name) for name, held in stats.aptitudes.items() if held == rank]
        for rank in RANKS[:0:-1]
    }
    carried = [
        name_of(context.catalog, None, id) + f" ({count})" * (count > 1)
        for id, count in creature.items.items()
    ]
    rows = {
        "Now": [
            f"{creature.hp}/{sheet.hp} HP",
            *_reserves(context, creature),
            *condition_notes(creature_view(context, creature)),
        ],
        "Attributes": [f"{name} {getattr(sheet, name):+d}" for name in get_args(Attribute)],
        "Speed": [f"{stats.speed} squares", "flying" * bool(sheet.fly)],
        "Defence": [*protection, *damage_notes(creature)],
        **{capital(rank): names for rank, names in ranked.items()},
        "Feats": [spaced(id) for id in sheet.feats],
        "Special": [". ".join(ability_notes(context.catalog, creature))]
        * bool(ability_notes(context.catalog, creature)),
        "Carries": carried,
    }
    facts: list[list[str | Span]] = [
        [("dim", title), ", ".join(filter(None, row))] for title, row in rows.items() if row
    ]
    powers = [_power_row(context, creature, weapon) for weapon in (stats.weapons | stats.powers).values()]
    heading = paragraph((side_style(creature.side), capital(short_name(creature))), calling)
    return sections(
        [heading, *prose(filled(context, sheet.text, creature.id), "dim")],
        columns(facts, 1),
        columns(powers, 1),
    )


def damage_notes(creature: Creature) -> list[str]:
    sheet = creature.sheet
    kinds = {
        "resists": sorted(creature.stats.resist),
        "immune to": sheet.immune,
        "vulnerable to": sheet.vulnerable,
    }
    return [f"{verb} {listed(map(spaced, names))}" for verb, names in kinds.items() if names]


def _power_row(context: Context, creature: Creature, weapon: PowerStats) -> list[str | Span]:
    power = weapon.power
    facts = [to_hit(weapon), *power_facts(context, power, weapon, as_you if creature.in_party else str)]
    if power.uses:
        facts.append(f"{power.uses - creature.used.get(power.id, 0)} left")
    return [("command", power.called), ", ".join(filter(None, facts))]

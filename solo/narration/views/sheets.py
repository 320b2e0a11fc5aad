"""The party at a glance, and one creature in full."""

from typing import get_args

from solo.combat.fight import Fight
from solo.combat.outfitting import total
from solo.combat.table import Table
from solo.model.creature import NOWHERE, Creature
from solo.model.kit import Weapon
from solo.model.terms import RANKS, Attribute
from solo.narration.arms import name_of
from solo.narration.grammar import capital, listed, side_style, spaced
from solo.narration.text import Screen, Span, Text, columns, paragraph, prose, sections
from solo.narration.views.cards import power_facts, to_hit
from solo.narration.views.clocks import clock_lines
from solo.narration.views.header import actions_left
from solo.narration.views.states import hit_points, short_name, troubles


def status(table: Table, screen: Screen) -> Text:
    rows: list[list[str | Span]] = []
    for hero in (creature for creature in table.creatures.values() if creature.is_hero or creature.in_party):
        style, points = hit_points(hero)
        notes = "; ".join(
            filter(None, (", ".join(_reserves(table, hero)), ", ".join(_situation(table, hero))))
        )
        rows.append([("hero", short_name(hero)), (style, f"{points} HP"), notes])
    return sections(columns(rows), clock_lines(table, screen))


def _reserves(table: Table, hero: Creature) -> list[str]:
    sheet = hero.sheet
    reserves = [
        f"Luck {hero.luck}" if table.rules.has_luck and (hero.luck or hero.max_luck) else "",
        f"mana {hero.mana}/{sheet.mana}" if sheet.mana else "",
        f"hit dice {hero.hit_dice}/{sheet.hit_dice} (d{sheet.hit_die})" if sheet.hit_dice else "",
    ]
    return [reserve for reserve in reserves if reserve] if hero.life != "dead" else []


def _situation(table: Table, hero: Creature) -> list[str]:
    notes = troubles(table, hero) + ["played by the AI"] * hero.automatic
    if isinstance(table, Fight) and hero.at != NOWHERE and hero.life != "dead":
        notes += [f"at {table.board.name(hero.at)}"] * (not table.rules.gridless)
        if hero in table.active and hero.fighting:
            notes.append(f"left: {actions_left(table, hero) or 'nothing'}")
    return notes


def sheet(table: Table, creature: Creature) -> Text:
    stats, kit = creature.sheet, creature.kit
    calling = f", level {stats.level} {spaced(stats.hero_class)}" if stats.hero_class else ""
    guards = [f"{capital(name)} {total(parts):+d}" for name, parts in kit.guards.items()]
    protection = [
        *(guards or [f"AC {kit.ac}"]),
        f"armor {kit.armor}" * bool(kit.armor),
        "shield" * bool(stats.shield),
    ]
    ranked = {
        rank: [spaced(name) for name, held in kit.aptitudes.items() if held == rank] for rank in RANKS[:0:-1]
    }
    carried = [
        name_of(table.catalog, None, id) + f" ({count})" * (count > 1) for id, count in creature.items.items()
    ]
    rows = {
        "Now": [f"{creature.hp}/{stats.hp} HP", *_reserves(table, creature), *troubles(table, creature)],
        "Attributes": [f"{name} {getattr(stats, name):+d}" for name in get_args(Attribute)],
        "Speed": [f"{kit.speed} squares", "flying" * bool(stats.fly)],
        "Defence": [*protection, *damage_notes(creature)],
        **{capital(rank): names for rank, names in ranked.items()},
        "Feats": [spaced(id) for id in stats.feats],
        "Carries": carried,
    }
    facts: list[list[str | Span]] = [
        [("dim", title), ", ".join(filter(None, row))] for title, row in rows.items() if row
    ]
    powers = [_power_row(table, creature, weapon) for weapon in (kit.weapons | kit.powers).values()]
    heading = paragraph((side_style(creature.side), capital(short_name(creature))), calling)
    return sections([heading, *prose(stats.text, "dim")], columns(facts, 1), columns(powers, 1))


def damage_notes(creature: Creature) -> list[str]:
    sheet = creature.sheet
    kinds = {
        "resists": sorted(creature.kit.resist),
        "immune to": sheet.immune,
        "vulnerable to": sheet.vulnerable,
    }
    return [f"{verb} {listed(map(spaced, names))}" for verb, names in kinds.items() if names]


def _power_row(table: Table, creature: Creature, weapon: Weapon) -> list[str | Span]:
    power = weapon.power
    facts = [to_hit(weapon), *power_facts(table, power, weapon)]
    if power.uses:
        facts.append(f"{power.uses - creature.used.get(power.id, 0)} left")
    return [("command", power.called), ", ".join(filter(None, facts))]

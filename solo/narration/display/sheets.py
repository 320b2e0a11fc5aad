"""The party at a glance, and one creature in full."""

from solo.combat.core import Context
from solo.combat.stats import total
from solo.model.creature import Creature
from solo.model.english import capital, listed, spaced
from solo.model.stats import PowerStats
from solo.model.terms import ATTRIBUTES, RANKS
from solo.narration.abilities import ability_notes, as_you
from solo.narration.display.cards import power_facts, to_hit
from solo.narration.display.clocks import clock_lines
from solo.narration.display.creature_notes import condition_notes, hit_points
from solo.narration.grammar import joined, side_style
from solo.narration.text import Screen, Span, Text, columns, labelled, paragraph, prose, sections
from solo.views import creature_view
from solo.views.names import filled


def status(context: Context, screen: Screen) -> Text:
    rows: list[list[str | Span]] = []
    for hero in (one for one in context.creatures.values() if one.is_hero or one.in_party):
        view = creature_view(context, hero)
        style, points = hit_points(view)
        situation = [*condition_notes(view), "played by the AI" * hero.automatic]
        situation += [f"at {view.at}"] if view.at and view.present else []
        if view.actions_left is not None:
            situation.append(f"left: {' '.join(view.actions_left) or 'nothing'}")
        notes = joined("; ", _reserves(context, hero), joined(", ", *situation))
        rows.append([("hero", view.name), (style, f"{points} HP"), notes])
    return sections(columns(rows), clock_lines(context, screen))


def _reserves(context: Context, hero: Creature) -> str:
    sheet = hero.sheet
    reserves = [
        *(f"{name} {left}" for name, left in context.rules.resources(hero).items()),
        f"mana {hero.mana}/{sheet.mana}" if sheet.mana else "",
        f"hit dice {hero.hit_dice}/{sheet.hit_dice} (d{sheet.hit_die})" if sheet.hit_dice else "",
    ]
    return joined(", ", *reserves) if hero.life != "dead" else ""


def sheet(context: Context, creature: Creature) -> Text:
    sheet, stats, view = creature.sheet, creature.stats, creature_view(context, creature)
    calling = f", level {sheet.level} {spaced(sheet.hero_class)}" if sheet.hero_class else ""
    guards = [f"{capital(name)} {total(parts):+d}" for name, parts in stats.guards.items()]
    protection = [f"armor {stats.armor}" * bool(stats.armor), "shield" * bool(sheet.shield)]
    ranked = {rank: [name for name, held in stats.aptitudes.items() if held == rank] for rank in RANKS[:0:-1]}
    carried = view.resources.items if view.resources else {}
    rows = {
        "Now": [f"{view.hp}/{view.max_hp} HP", _reserves(context, creature), *condition_notes(view)],
        "Attributes": [f"{name} {getattr(sheet, name):+d}" for name in ATTRIBUTES],
        "Speed": [f"{stats.speed} squares", "flying" * bool(sheet.fly)],
        "Defence": [*(guards or [f"AC {stats.ac}"]), *protection, *damage_notes(creature)],
        **{capital(rank): list(map(spaced, names)) for rank, names in ranked.items()},
        "Feats": [spaced(id) for id in sheet.feats],
        "Special": [". ".join(ability_notes(context.catalog, creature))],
        "Carries": [name + f" ({count})" * (count > 1) for name, count in carried.items()],
    }
    heading = paragraph((side_style(view.side), capital(view.name)), calling)
    return sections(
        [heading, *prose(filled(context, sheet.text, creature.id), "dim")],
        labelled({title: joined(", ", *row) for title, row in rows.items()}),
        columns((_power_row(context, creature, one) for one in stats.arms), 1),
    )


def damage_notes(creature: Creature) -> list[str]:
    sheet, resisted = creature.sheet, sorted(creature.stats.resist)
    kinds = {"resists": resisted, "immune to": sheet.immune, "vulnerable to": sheet.vulnerable}
    return [f"{verb} {listed(map(spaced, names))}" for verb, names in kinds.items() if names]


def _power_row(context: Context, creature: Creature, weapon: PowerStats) -> list[str | Span]:
    power = weapon.power
    facts = [to_hit(weapon), *power_facts(context, power, weapon, as_you if creature.in_party else str)]
    if power.uses:
        facts.append(f"{power.uses - creature.used.get(power.id, 0)} left")
    return [("command", power.called), joined(", ", *facts)]

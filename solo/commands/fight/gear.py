"""Weapons, spells and items: which one some words name, and whose it is."""

from collections.abc import Iterator, Sequence

from solo.commands.context import LineContext
from solo.commands.english.nouns import Noun
from solo.model.creature import Creature
from solo.model.stats import PowerStats

# Each kind of thing that an action may use, and the verb that uses it.
WIELDED_BY = {"attack": "attack", "spell": "cast", "item": "use"}
_AMMUNITION = ("arrow", "arrows", "bolt", "quarrel")


def arsenal(hero: Creature) -> Iterator[tuple[str, str, PowerStats]]:
    """The kind, the id and the workings of all that a hero can aim."""
    for kind, held in (
        ("attack", hero.stats.weapons),
        ("spell", hero.stats.powers),
        ("item", hero.stats.items),
    ):
        for id, weapon in held.items():
            yield kind, id, weapon


def gear_nouns(ctx: LineContext, heroes: Sequence[Creature]) -> list[Noun]:
    nouns = {}
    for hero in heroes:
        for kind, id, weapon in arsenal(hero):
            item = ctx.game.catalog.items.get(id) if kind == "item" else None
            marks: tuple[str, ...] = _AMMUNITION if weapon is hero.stats.shot else ()
            marks += ("fist", "fists", "hands") if "unarmed" in weapon.power.tags else ()
            nouns[id] = Noun(id, (item or weapon.power).called, marks=marks)
    return list(nouns.values())


def owner_of(heroes: Sequence[Creature], id: str, kind: str) -> tuple[Creature, str, PowerStats]:
    """The first who has it. Where two things share the id, the one of this kind."""
    having = [(hero, its, weapon) for hero in heroes for its, other, weapon in arsenal(hero) if other == id]
    return min(having, key=lambda found: found[1] != kind)

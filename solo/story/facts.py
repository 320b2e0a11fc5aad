"""What an `if` can see of the world."""

from collections.abc import Callable

from solo.model.content import Content
from solo.model.effects import Flag
from solo.model.story import Fact, FactKind, Place, Prose
from solo.model.world import World
from solo.story.expressions import evaluate, parse

FATES = ("dead", "fled", "surrendered", "questioned", "spared", "bound", "killed")
ASPECTS: dict[FactKind, tuple[str, ...]] = {
    "flag": ("",),
    "item": ("",),
    "clock": ("", "filled", "size", "full", "running"),
    "scene": (
        "visited", "visits", "won", "lost", "fled", "surrendered", "stalemate", "fought",
        "sneaked", "parleyed",
    ),
    "foe": FATES,
    "hero": ("here", "dead", "hp", "level"),
    "party": ("size", "level", "hurt", "coins"),
}  # fmt: skip
ALL_FOES = "foes"
UNSEEN = Place()


def holds(when: str, world: World, content: Content) -> bool:
    return not when or bool(evaluate(parse(when), lambda name: value_of(content.facts[name], world)))


def paragraphs(prose: Prose, world: World, content: Content) -> tuple[str, ...]:
    shown = (part.text if holds(part.when, world, content) else part.otherwise for part in prose)
    return tuple(filter(None, shown))


def value_of(fact: Fact, world: World) -> Flag:
    return _READERS[fact.kind](world, fact.id, fact.aspect)


def carried(world: World, item_id: str) -> int:
    return sum(hero.items.get(item_id, 0) for hero in world.party)


def _clock(world: World, id: str, aspect: str) -> Flag:
    clock = world.clocks.get(id)
    if clock is None:
        return 0
    if aspect in ("full", "running"):
        return clock.state == aspect
    return clock.spec.size if aspect == "size" else clock.filled


def _scene(world: World, id: str, aspect: str) -> Flag:
    place = world.story.places.get(id, UNSEEN)
    if aspect in ("visited", "visits"):
        return place.visits if aspect == "visits" else place.visits > 0
    if aspect in ("sneaked", "parleyed"):
        return aspect in place.marks
    return place.outcome is not None and aspect in ("fought", place.outcome)


def _hero(world: World, id: str, aspect: str) -> Flag:
    hero = world.creatures.get(id)
    if hero is None or not hero.in_party:
        return False
    alive = hero.life != "dead"
    return {"here": alive, "dead": not alive, "hp": hero.hp, "level": hero.sheet.level}[aspect]


def _party(world: World, trait: str, aspect: str) -> Flag:
    """With no aspect, how many heroes have the class, condition or spell."""
    heroes = [hero for hero in world.party if hero.life != "dead"]
    if not aspect:
        return sum(trait in (h.sheet.hero_class, *h.conditions, *h.sheet.spells) for h in heroes)
    return {
        "coins": world.story.coins,
        "size": len(heroes),
        "level": max((hero.sheet.level for hero in heroes), default=0),
        "hurt": sum(2 * hero.hp <= hero.sheet.hp for hero in heroes),
    }[aspect]


_READERS: dict[FactKind, Callable[[World, str, str], Flag]] = {
    "flag": lambda world, id, _: world.flags.get(id, False),
    "item": lambda world, id, _: carried(world, id),
    "clock": _clock,
    "scene": _scene,
    "foe": lambda world, id, fate: world.story.fates.get(f"{id}.{fate}", 0),
    "hero": _hero,
    "party": _party,
}

"""What an expression can see of the world."""

from collections.abc import Callable

from solo.board import square_name
from solo.dice import DiceError, parse_dice
from solo.language.expressions import plain_name
from solo.model.creature import NOWHERE, Creature
from solo.model.effects import Due, Flag
from solo.model.english import PRONOUN_FORMS, pronoun_form
from solo.model.manners import OFFENDED, OUTCOMES, Mind
from solo.model.sheet import goes_by
from solo.model.story import Fact, FactKind, Place
from solo.model.terms import ATTRIBUTES, FOES, HEROES
from solo.model.world import World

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
    "person": ("disposition", *OUTCOMES.values(), OFFENDED),
    "party": ("size", "level", "hurt", "coins"),
}  # fmt: skip
ALL_FOES = "foes"
UNSEEN = Place()

_CREATURE: dict[str, Callable[[Creature], Flag]] = {
    "": lambda one: one.called,
    "name": lambda one: one.sheet.name,
    "side": lambda one: one.side,
    "hp": lambda one: one.hp,
    "max-hp": lambda one: one.sheet.hp,
    "mana": lambda one: one.mana,
    "level": lambda one: one.sheet.level,
    "standing": lambda one: one.fighting,
    "dead": lambda one: one.life == "dead",
    "fled": lambda one: one.morale == "fled",
    "surrendered": lambda one: one.morale == "surrendered",
}
TEXT_ASPECTS = ("", "name", "side", "at", *PRONOUN_FORMS)
CREATURE_ASPECTS = (*_CREATURE, "at", *ATTRIBUTES, *PRONOUN_FORMS)
ROLES = ("self", "other")
FIGHT_NAMES = ("round", "amount", "type", "foes.standing", "heroes.standing")


def built_in(name: str) -> Fact | None:
    """What a name stands for if it is one that every file knows."""
    role, _, aspect = name.partition(".")
    if role in ROLES:
        return Fact("creature", role, aspect)
    return Fact("fight", name) if name in FIGHT_NAMES else None


def as_dice(name: str) -> Fact | None:
    try:
        return Fact("dice", name) if parse_dice(name).terms else None
    except DiceError:
        return None


def guess(name: str) -> Fact:
    """What a name stands for in stock content, whose names no file has resolved."""
    first, _, rest = name.partition(".")
    if first == "party" or name == "coins":
        return Fact("party", "", rest or name) if (rest or name) in ASPECTS["party"] else Fact("party", rest)
    if first == "item" and rest:
        return Fact("item", rest)
    return built_in(name) or as_dice(name) or (Fact("creature", first, rest) if rest else Fact("flag", name))


def value_of(fact: Fact, world: World, due: Due | None = None) -> Flag:
    if fact.kind == "creature":
        return _creature(world, creature_called(fact.id, world, due), fact.aspect)
    if fact.kind == "fight":
        return _fight(world, fact.id, due)
    return _READERS[fact.kind](world, fact.id, fact.aspect)


def creature_called(name: str, world: World, due: Due | None) -> Creature | None:
    """By id, or as `self` or `other`. Where nobody has acted, `self` is the first hero."""
    if name == "other":
        return world.creatures.get(due.other) if due else None
    if name != "self":
        return world.creatures.get(name)
    if due and due.actor:
        return world.creatures.get(due.actor)
    return next((hero for hero in world.party if hero.life != "dead"), None)


def carried(world: World, item_id: str) -> int:
    return sum(hero.items.get(item_id, 0) for hero in world.party)


def _creature(world: World, one: Creature | None, aspect: str) -> Flag:
    if one is None:
        return "" if aspect in TEXT_ASPECTS else 0
    if aspect in _CREATURE:
        return _CREATURE[aspect](one)
    if aspect in PRONOUN_FORMS:
        return pronoun_form(one.sheet.pronoun, aspect, one.sheet.is_plural)
    if aspect in ATTRIBUTES:
        return int(getattr(one.sheet, aspect))
    if aspect != "at":
        return aspect in map(plain_name, one.all_conditions)
    if world.fight is None or one.at == NOWHERE:
        return ""
    row, column = divmod(one.at, max(map(len, world.fight.rows)) + 1)
    return square_name(column, row)


def _fight(world: World, name: str, due: Due | None) -> Flag:
    if name == "round":
        return world.fight.round if world.fight else 0
    if name == "amount":
        return due.amount if due else 0
    if name == "type":
        return due.damage_type if due else ""
    heroes = name.startswith(HEROES)
    return sum(one.fighting and one.is_hero == heroes for one in world.creatures.values())


def _foe(world: World, id: str, fate: str) -> Flag:
    """How many met this fate in earlier fights, and so far in this one."""
    earlier = world.story.fates.get(f"{id}.{fate}", 0)
    if not world.in_fight or fate not in _CREATURE:
        return earlier
    foes = [one for one in world.creatures.values() if not one.is_hero]
    return earlier + sum(bool(_CREATURE[fate](one)) for one in foes if goes_by(id, one.id, FOES))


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
    if hero is None or not hero.is_hero:
        return False
    alive = hero.life != "dead"
    return {"here": alive, "dead": not alive, "hp": hero.hp, "level": hero.sheet.level}[aspect]


def _person(world: World, id: str, aspect: str) -> Flag:
    mind = world.story.minds.get(id, Mind())
    return mind.disposition if aspect == "disposition" else aspect in mind.marks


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
    "flag": lambda world, id, _: world.flags.get(id, 0),
    "item": lambda world, id, _: carried(world, id),
    "clock": _clock,
    "scene": _scene,
    "foe": _foe,
    "hero": _hero,
    "person": _person,
    "party": _party,
}

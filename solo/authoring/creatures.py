"""The keys of a stat block, and how one creature is made from another."""

from typing import Any, Literal, get_args

from msgspec.structs import asdict, replace

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import Entries, Holdings, ListOf, entries_of
from solo.authoring.faults import Invalid, advice, fold, in_words, nearest, quoted
from solo.authoring.kinds import (
    COUNT,
    DICE,
    MODIFIER,
    NAME,
    OFFER,
    SQUARES,
    TEXT,
    TRUTH,
    WORD,
    Distance,
    Kind,
    Name,
    OneOf,
    OrNone,
    Ref,
    Schema,
    Whole,
    any_of,
    is_none,
    scalar,
)
from solo.authoring.language import EFFECT, TEMPLATE
from solo.authoring.nodes import Node, Scalar
from solo.authoring.powers import ITEM, POWER, PowerOf, check_shape
from solo.authoring.reader import Reader
from solo.authoring.traits import APTITUDES, CONDITIONS, DAMAGE_TYPE, TRAITS, TRIGGERS
from solo.model.classes import MAX_LEVEL, HeroClass
from solo.model.english import TRUTHS
from solo.model.powers import Power
from solo.model.sheet import Phase, Sheet, Temperament
from solo.model.terms import DamageType, Pronoun, Size, Zone
from solo.story.sheets import sheet_at

ZONE = OneOf("zone", Zone)
_PERCENT = Whole(0, 10_000, unit="%")
_DAMAGE_TYPES = get_args(DamageType)


class Base(Kind[Scalar]):
    """The creature that `is` names. It is looked up once the other keys are read."""

    label = "creature"

    def read(self, node: Node, reader: Reader) -> Scalar:
        NAME.read(node, reader)
        return scalar(node, "a creature's name")


class HitDice(Kind[dict[str, int]]):
    label = "dice"

    def read(self, node: Node, reader: Reader) -> dict[str, int]:
        if is_none(node) or fold(scalar(node, "dice").text).startswith("0d"):
            return {"hit_dice": 0}
        dice = DICE.read(node, reader)
        if not dice.terms and 0 <= dice.bonus <= 1000:
            return {"hit_dice": dice.bonus}
        if not dice.terms or str(dice) != f"{dice.terms[0].number}d{dice.terms[0].sides}":
            raise node.invalid("Hit dice are a number of like dice with nothing added, such as 2d8.")
        return {"hit_dice": dice.terms[0].number, "hit_die": dice.terms[0].sides}

    def schema(self) -> Schema:
        return DICE.schema()


class Sides(Whole):
    """A die by its sides: 8 or d8."""

    def parse(self, text: str) -> int | None:
        return super().parse(text.strip().lower().removeprefix("1d").removeprefix("d"))


class Speed(Distance):
    def read(self, node: Node, reader: Reader) -> int:
        speed = super().read(node, reader)
        if speed in range(25, 61, 5) and scalar(node, "").text.isdigit():
            reader.warn(node, f"Speed is in squares of 5 feet. Write '{speed} feet', or '{speed} squares'.")
        return speed


class Shield(Whole):
    def parse(self, text: str) -> int | None:
        truth = {**TRUTHS, "none": False}.get(fold(text))
        return super().parse(text) if truth is None else int(truth)

    def schema(self) -> Schema:
        return any_of(super().schema(), TRUTH.schema())


class Immunity(Name):
    label = "damage type or condition"

    def read(self, node: Node, reader: Reader) -> str:
        name = super().read(node, reader)
        if name in _DAMAGE_TYPES or (not reader.knows("condition", name) and nearest(name, _DAMAGE_TYPES)):
            return str(DAMAGE_TYPE.read(node, reader))
        return reader.mention("condition", name, node)


class Attacks(Kind[dict[str, Fields | None]]):
    """Each attack's given keys, to lay over those of the creature that this one is made from."""

    label = f"id to {POWER.label}"
    parts = (POWER,)

    def read(self, node: Node, reader: Reader) -> dict[str, Fields | None]:
        found: dict[str, Fields | None] = {}
        for key, value in () if is_none(node) else entries_of(node, reader):
            if name := reader.attempt(NAME.read, key, reader):
                with reader.within(entry=name):
                    found[name] = None if is_none(value) else reader.attempt(POWER.fields, value, reader)
        return found

    def schema(self) -> Schema:
        return any_of(Entries(POWER).schema(), {"const": "none"})


TEMPERAMENT = Block(
    "temperament", "How a creature weighs its choices. A weight is a percentage of the usual.",
    Temperament, keys=(
    Key("text", TEXT, "How it behaves, in a line."),
    Key("caution", _PERCENT, "Its dislike of being hurt."),
    Key("pack", _PERCENT, "Its liking for a target that a friend is already on."),
    Key("guard", _PERCENT, "Its liking for staying by its leader, and for whoever threatens them."),
    Key("prey", OneOf("prey", Literal["any", "weakest", "strongest", "backline"]), "Whom it goes for."),
    Key("nerve", MODIFIER, "Added to its morale score."),
    Key("rallies", TRUTH, "It rallies its side although it is not the leader."),
))  # fmt: skip

PHASE = Block("phase", "A change that comes once, as a creature is worn down.", Phase, keys=(
    Key("below", Whole(0, 100, unit="%"), "The percentage of its HP at or under which the change comes.",
        required=True),
    Key("say", TEMPLATE, "What the player reads."),
    Key("zone", ZONE, "How it fights from now on."),
    Key("temperament", Ref("temperament"), "How it thinks from now on."),
    Key("conditions", CONDITIONS, "What it gains."),
    Key("attacks", Entries(POWER), "Attacks that it gains, or that replace their namesakes."),
    Key("tick", Ref("clock"), "A clock to tick."),
    Key("effect", EFFECT, "What else happens, with the creature as `self`."),
))  # fmt: skip

HP = Key("hp", Whole(1, 10**9), "Give its hit points, unless `is` or `class` does.", default="required")
SHEET_KEYS = (
    Key("is", Base(),
        "A stock or own creature, or another entry, to start from. The other keys override it."),
    Key("name", TEXT, 'With a capital it is a proper name ("Brea"); without, it takes an article.',
        default="its id"),
    Key("text", TEMPLATE, "What the player reads on looking at it."),
    Key("pronoun", OneOf("pronoun", Pronoun), "How the story speaks of it. A hero with none is `they`."),
    HP,
    Key("speed", Speed(0, 1000), "How far it moves.", default="5 + dexterity, at least 3"),
    Key("fly", SQUARES, "How far it flies."),
    Key("jump", Whole(0, 1000), "Its long jump, in feet.", default="10, and 5 for each 2 of might"),
    Key("size", OneOf("size", Size), "Large fills 2x2 squares, huge 3x3 and gargantuan 4x4."),
    Key("armor", Whole(0, 1000), "Taken off damage, or added to AC, as the rules have it."),
    Key("shield", Shield(0, 1000), "Added to its defence; `true` is 1."),
    Key("might", MODIFIER, "For melee, and to Endure."),
    Key("dexterity", MODIFIER, "For shots and speed, and to Dodge."),
    Key("presence", MODIFIER, "For swaying others, and for Resolve."),
    Key("wits", MODIFIER, "For noticing and knowing."),
    Key("constitution", MODIFIER, "Under `riposte`, its number of Recovery rolls.", default="its might"),
    Key("recovery", MODIFIER, "Under `riposte`, added to Recovery rolls."),
    Key("recovers", TRUTH, "A boss that falls as heroes do, where the rules allow it."),
    Key("aptitudes", APTITUDES, "Its rank in a tag, a skill, `dodge`, `endure`, `resolve` or `block`."),
    Key("attacks", Attacks(), "With `is`, each is laid over its namesake, and `none` takes one away."),
    Key("hit_dice", HitDice(), "`2d8` is two d8."),
    Key("hit_die", Sides(1, 1000), "The sides of a hit die, where `hit_dice` is only a number."),
    Key("luck", OrNone(DICE), "A number, or a die that is rolled before play.", default="0"),
    Key("mana", COUNT, "What it has to pay for spells."),
    Key("spells", Holdings(Ref("spell"), PowerOf("spell")), "Its spells and abilities, or id to a new one."),
    Key("items", Holdings(OFFER, ITEM), "What it carries, or id to a count or to a new item."),
    Key("feats", Holdings(Ref("feat"), TRAITS), "Its feats, or id to a new one."),
    Key("ac", Whole(-1000, 1000), "How hard it is to hit.", default="10 + dexterity + armor + shield"),
    Key("skill", Whole(-1000, 1000), "How hard a foe's attacks are to avoid: 10 is poor, 18 fearsome."),
    Key("morale", OrNone(Whole(0, 100)), "It breaks if 2d6 is higher. With `none` it never checks."),
    Key("zone", ZONE, "How it wants to fight."),
    Key("leader", TRUTH, "Its fall shakes its side, and it can rally them."),
    Key("surrenders", TRUTH, "If not, it fights on when it is cornered."),
    Key("ruthless", TRUTH, "It attacks the fallen."),
    Key("resist", ListOf(DAMAGE_TYPE), "Damage that is halved."),
    Key("immune", ListOf(Immunity()), "What does not touch it."),
    Key("vulnerable", ListOf(DAMAGE_TYPE), "Damage that is doubled."),
    Key("temperament", Ref("temperament"), "How it weighs its choices."),
    Key("phases", ListOf(PHASE), "Changes that come as it is worn down."),
    Key("when", TRIGGERS, "Triggers, with it as `self`. With `is`, each replaces that of the same moment."),
    Key("conditions", CONDITIONS, "What it starts with."),
    Key("class", Ref("class"),
        "A class to start from. Given both `hp` and `attacks`, it only says how the hero grows.",
        field="hero_class"),
    Key("level", Whole(1, MAX_LEVEL), "A hero who starts from a class or from another hero is raised to it."),
    Key("picks", ListOf(WORD), "The perks chosen on the way to that level.",
        default="the first of each level"),
)  # fmt: skip


def build_sheet(fields: Fields, base: Sheet | None, name: str, reader: Reader) -> Sheet:
    """`fields` laid over `base`. It is called `name` unless they give it another."""
    base = _trained(fields, base, reader)
    if base is None:
        CREATURE.require([HP], fields, reader)
    values: dict[str, Any] = {"name": name, **fields}
    values.pop("is", None)
    values.pop("picks", None)
    values.update(values.pop("hit_dice", {}))
    if "attacks" in values:
        values["attacks"] = _merge_attacks(values["attacks"], base.attacks if base else {}, reader)
    if base is None:
        return Sheet(**values)
    for merged in values.keys() & {"aptitudes", "when"}:
        values[merged] = getattr(base, merged) | values[merged]
    return replace(base, **values)


def _trained(fields: Fields, base: Sheet | None, reader: Reader) -> Sheet | None:
    """What a hero starts from: their class, or `base`, raised to their level."""
    name = fields.get("hero_class") or (base.hero_class if base and "level" in fields else "")
    if not name or (base is None and fields.keys() >= {"hp", "attacks"}):
        return base
    if not reader.knows("class", name):
        raise Invalid
    hero_class: HeroClass = reader.lookup("class", fields.place("hero_class").saying(name))
    level = fields.get("level", 1)
    offered = {fold(perk): perk for at, perks in hero_class.levels.items() if at <= level for perk in perks}
    for pick in fields.get("picks", ()):
        if pick not in offered:
            fix = advice(pick, offered.values(), "Raise its 'level'.")
            reader.error(
                fields.place("picks"), f"The class '{name}' has no perk '{pick}' by level {level}. {fix}"
            )
    picks = [offered[pick] for pick in fields.get("picks", ()) if pick in offered]
    return sheet_at(replace(hero_class, sheet=base or hero_class.sheet), level, picks)


def _merge_attacks(
    own: dict[str, Fields | None], inherited: dict[str, Power], reader: Reader
) -> dict[str, Power]:
    if not own:
        return {}
    kept = {fold(name): power for name, power in inherited.items()}
    attacks: dict[str, Power] = {}
    for name, fields in own.items():
        namesake = kept.pop(fold(name), None)
        if fields is not None:
            if not (namesake and namesake.area):
                check_shape(fields, reader)
            attacks[name] = Power(**{**(asdict(namesake) if namesake else {}), **fields})
    attacks.update({power.id: power for power in kept.values()})
    names = {fold(name): name for name in attacks}
    for name, power in attacks.items():
        for further in power.then:
            if fold(further) not in names and (fields := own.get(name)) and "then" in fields:
                fix = advice(further, attacks)
                reader.error(fields.place("then"), f"This creature has no attack {quoted(further)}. {fix}")
        if power.then:
            attacks[name] = replace(power, then=tuple(names[f] for f in map(fold, power.then) if f in names))
    return attacks


def base_name(fields: Fields) -> Scalar | None:
    """What `is` says. Raises Invalid if that was at fault, as nothing can then be built."""
    if "is" in fields.nodes and "is" not in fields:
        raise Invalid
    return fields.get("is")


def _finish_creature(fields: Fields, reader: Reader) -> Sheet:
    named = base_name(fields)
    base = reader.lookup("creature", named) if named else None
    name = base.name if base and base.stock == reader.entry else in_words(reader.entry)
    return replace(build_sheet(fields, base, name, reader), stock=reader.entry)


CREATURE = Block(
    "creature",
    "A stat block. A name alone stands for `is`.",
    Sheet,
    SHEET_KEYS,
    short="is",
    finish=_finish_creature,
)

"""The keys of attacks, spells, abilities and items."""

from typing import Literal

from msgspec.structs import replace

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import ListOf
from solo.authoring.faults import plain_letters, quoted
from solo.authoring.kinds import (
    COUNT,
    DICE,
    NAME,
    SQUARES,
    TEXT,
    TRUTH,
    WORD,
    DiceKind,
    Distance,
    Kind,
    OneOf,
    Whole,
    scalar,
)
from solo.authoring.language import EFFECT
from solo.authoring.nodes import Node
from solo.authoring.reader import Reader
from solo.authoring.traits import APTITUDE, ATTRIBUTE, CONDITIONS, DAMAGE_TYPE, NAMING, RANK, TRAITS
from solo.board import SYMBOLS, Terrain
from solo.dice import Dice
from solo.model.powers import Extra, Item, Power
from solo.model.terms import Defense

TERRAIN = OneOf(
    "terrain", Terrain, {"lowcover": "cover", **{symbol: name for name, symbol in SYMBOLS.items()}}
)


class Damage(DiceKind):
    def read(self, node: Node, reader: Reader) -> Dice:
        dice, _, last = scalar(node, "dice, such as 2d6+1").text.lower().rpartition(" ")
        if dice and last in DAMAGE_TYPE.words:
            raise node.invalid(f"The type has a key of its own. Write {{damage: {dice[:40]}, type: {last}}}.")
        return super().read(node, reader)


class Recharge(Whole):
    """Stat blocks write it as `5-6` or `5+`."""

    def parse(self, text: str) -> int | None:
        return super().parse(plain_letters(text).replace(" ", "").removesuffix("-6").removesuffix("+"))


class Cost(Kind[str]):
    label = "text"

    def read(self, node: Node, reader: Reader) -> str:
        cost = scalar(node, "a price").text.replace(" ", "")
        if not cost:
            raise node.invalid('A price needs quotes, or YAML takes it for a comment: write "##" or ">>".')
        if cost.isdecimal():
            raise node.invalid(
                f"For a price in mana, write 'mana: {cost[:9]}'. 'cost' is in actions, as \"##\"."
            )
        if cost.strip("#>"):
            raise node.invalid(
                f"{quoted(cost)} is no price. Write a # for each Turn action, and a > for each Movement."
            )
        return cost

    def takes_null(self, node: Node) -> bool:
        return True


PHRASES = Key("phrases", ListOf(TEXT), "Other lines that a player might type for it, such as `burn them`.")


def check_shape(fields: Fields, reader: Reader) -> None:
    if fields.get("shape") and not fields.get("area"):
        reader.error(fields.place("shape"), f"A {fields['shape']} needs a length. Add 'area: 3'.")


def _finish_power(fields: Fields, reader: Reader) -> Power:
    if fields.get("teleport"):
        fields.setdefault("target", "square")
    elif fields.keys() & {"heal", "cures", "restores"} and not fields.keys() & {"damage", "inflicts"}:
        fields.setdefault("target", "ally")
    check_shape(fields, reader)
    return Power(**fields)


EXTRA = Block("extra", "Further damage. Nothing is added, and armor does not count again.", Extra, keys=(
    Key("damage", Damage(), "Its dice.", required=True),
    Key("type", DAMAGE_TYPE, "Its type."),
), short="damage")  # fmt: skip

POWER = Block(
    "power",
    "An attack, a spell, an ability, or what an item does. Dice alone are its damage: `bite: 1d6`.",
    Power,
    short="damage",
    finish=_finish_power,
    keys=(
        *NAMING,
        Key("damage", Damage(), "The attribute is added to it."),
        Key("type", DAMAGE_TYPE, "The type of that damage."),
        Key("tags", ListOf(APTITUDE),
            "The aptitudes that serve it, such as `blade`; also `finesse`, `light`, `natural`."),
        Key("reach", Distance(1, 1000), "How far it strikes in melee."),
        Key("range", SQUARES, "How far it shoots; 0 is melee or touch."),
        Key("attribute", ATTRIBUTE, "The modifier for its rolls.", default="by its range, tags or school"),
        Key("defense", OneOf("defense", Defense), "What the target defends with."),
        Key("kind", OneOf("kind", Literal["attack", "spell", "ability", "item"]),
            "An ability is no spell, so silence does not stop it.", default="by where it is"),
        Key("target", OneOf("target", Literal["enemy", "ally", "self", "square"]), "What it is aimed at.",
            default="`enemy`; `ally` if it only heals or cures"),
        Key("area", SQUARES, "It also affects all within this radius: friends too, if it harms."),
        Key("sure", TRUTH, "It lands with no roll."),
        Key("then", ListOf(NAME), "The bearer's further attacks, made with the same action."),
        Key("inflicts", CONDITIONS, "Given to whoever it lands on."),
        Key("cures", CONDITIONS, "Ended on whoever it lands on."),
        Key("heal", DICE, "HP given back."),
        Key("restores", COUNT, "Mana given back."),
        Key("drain", TRUTH, "The user heals half the damage dealt."),
        Key("push", SQUARES, "How far the target is driven back."),
        Key("teleport", TRUTH, "The user goes to the target square."),
        Key("terrain", TERRAIN, "What free ground in the area becomes."),
        Key("mana", COUNT, "What it costs to cast."),
        Key("school", WORD, "`arcane` and `primal` use wits; `divine` and `shadow` use presence."),
        Key("rank", RANK, "How advanced a spell it is."),
        Key("uses", COUNT, "Between long rests; 0 is no limit."),
        Key("quick", TRUTH, "It takes the Quick or bonus action."),
        Key("sustain", TRUTH, "What it inflicts lasts while it is kept up."),
        Key("cost", Cost(), 'Under `facing`, its price in Turn actions and Movements: `"##"` or `">>"`.'),
        Key("loading", TRUTH, "It must be loaded between shots."),
        Key("ammo", COUNT, "Under `riposte`, its shots for one fight; 0 is no limit."),
        Key("shape", OneOf("shape", Literal["cone", "line"]),
            "It spreads from its user, with `area` as its length.", default="a burst"),
        Key("half", TRUTH, "One who avoids it still takes half its damage."),
        Key("extra", ListOf(EXTRA), "Further damage of another type."),
        Key("recharge", Recharge(1, 6), "Once used, it is back on a d6 of this or more at its bearer's turn.",
            default="it needs none"),
        Key("effect", EFFECT, "What else happens for each one it lands on, who is `other`."),
        PHRASES,
    ),
)  # fmt: skip


class PowerOf(Kind[Power]):
    """A power that is of some kind unless it says otherwise."""

    label = POWER.label
    parts = (POWER,)

    def __init__(self, kind: Literal["spell", "ability", "item"]) -> None:
        self.kind = kind

    def read(self, node: Node, reader: Reader) -> Power:
        fields = POWER.fields(node, reader)
        fields.setdefault("kind", self.kind)
        return _finish_power(fields, reader)


def _finish_item(fields: Fields, reader: Reader) -> Item:
    for part in ("use", "weapon", "worn"):
        if part in fields and not fields[part].name:
            fields[part] = replace(fields[part], name=fields.get("name", ""))
    return Item(**fields)


ITEM = Block(
    "item", "Something carried. Text alone describes it.",
    Item, short="text", finish=_finish_item, keys=(
    *NAMING,
    Key("price", COUNT, "What it trades for."),
    Key("use", PowerOf("item"), "What using it does."),
    Key("consumed", TRUTH, "Whether using it uses it up."),
    Key("scroll", TRUTH, "Whether using it is reading a spell."),
    Key("weapon", POWER, "An attack that it gives its bearer."),
    Key("worn", TRAITS, "What it does while it is carried."),
    Key("bound", TRUTH, "Its bearer cannot part with it. Only an effect's `take` removes it."),
    Key("slot", WORD, "Such as `ring` or `body`. Only one item in a slot is in use.", default="none"),
))  # fmt: skip

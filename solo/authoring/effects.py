"""How the keys of effects, choices and clocks are written. What each does is in `story.effects`."""

from typing import Any

from solo.authoring.blocks import Block, Key
from solo.authoring.containers import Entries, Holdings, ListOf, MapOf, declare, pairs_of
from solo.authoring.creatures import ZONE
from solo.authoring.faults import fold, in_words
from solo.authoring.kinds import (
    COUNT,
    MODIFIER,
    NAME,
    OFFER,
    SQUARES,
    TEXT,
    TRUTH,
    Def,
    Kind,
    Name,
    OneOf,
    Ref,
    Schema,
    Whole,
)
from solo.authoring.language import (
    AMOUNT,
    EFFECT,
    FORMULA,
    TEMPLATE,
    WHEN,
    FlagName,
    FlagValue,
    Later,
    Number,
)
from solo.authoring.maps import SQUARE
from solo.authoring.nodes import Fields, Mapping, Node, Scalar
from solo.authoring.powers import ITEM, PHRASES, POWER, TERRAIN, PowerOf
from solo.authoring.reader import Reader
from solo.authoring.rosters import FOE_ROSTER, PARTY
from solo.authoring.traits import CONDITIONS, DAMAGE_TYPE, TEST
from solo.model.base import Roster
from solo.model.classes import MAX_LEVEL
from solo.model.country import Turn
from solo.model.effects import GROUPS, Ask, Choice, ClockSpec, Effect, Targets, TickCause
from solo.model.english import unused
from solo.model.story import BACK
from solo.model.terms import FOES, HEROES, Outcome
from solo.story.effects import KEYS
from solo.story.effects.keys.questions import essence

__all__ = ["AKA", "CHOICE", "CLOCKS", "EFFECT", "ENDING", "PHRASES", "WHEN", "finish_choice"]


class Destination(Ref):
    def read(self, node: Node, reader: Reader) -> str:
        return BACK if fold(NAME.read(node, reader)) == BACK else super().read(node, reader)


class Ending(Def):
    def read(self, node: Node, reader: Reader) -> str:
        name = super().read(node, reader)
        if name in ("true", "false"):
            reader.warn(
                node, f"This ends the story with an ending called '{name}'. Name it, as in 'ending: home'."
            )
        return name


class Who(Name):
    """A group, a side or a creature's id. Any but a group is looked up once everything has been read."""

    label = f"{', '.join(f'`{group}`' for group in GROUPS)}, or an id"

    def read(self, node: Node, reader: Reader) -> str:
        name = super().read(node, reader)
        if name not in GROUPS:
            reader.places["target"].setdefault(name, node)
        return name


class UsedPower(Kind[str]):
    """The id of a spell or of its bearer's attack; or a power written out, which joins the spells."""

    label = f"id, or {POWER.label}"
    parts = (POWER,)

    def read(self, node: Node, reader: Reader) -> str:
        if not isinstance(node, Mapping):
            name = NAME.read(node, reader)
            reader.places["power"].setdefault(name, node)
            return reader.spellings["spell"].get(fold(name), name)
        named, own = node.get("name"), reader.places["spell"]
        name = fold(named.text[:80]) if isinstance(named, Scalar) and fold(named.text) else "power"
        others = [*reader.stock["spell"], *(id for id, place in own.items() if place.place != node.place)]
        name = unused(name, set(map(fold, others)), fold)
        if name not in own:
            declare("spell", PowerOf("ability"), node.saying(name), node, reader)
            reader.lookup("spell", node.saying(name))
        return name


class Answers(Kind[dict[str, Effect]]):
    label = f"word to {EFFECT.label}"
    parts = (EFFECT,)

    def read(self, node: Node, reader: Reader) -> dict[str, Effect]:
        pairs = pairs_of(node, reader, essence)
        return {word.text: reader.attempt(EFFECT.read, value, reader) or Effect() for word, value in pairs}

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": EFFECT.schema()}


TARGETS = Block("targets", "Whom an effect falls on. A name alone is `who`.", Targets, short="who", keys=(
    Key("who", Who(), "`allies` and `enemies` are those of `self`, who is not among them."),
    Key("within", SQUARES, "Only those so near to `self`, who is left out."),
    Key("pick", OneOf("pick", ("nearest", "weakest", "strongest", "random")), "Which of them, by HP left."),
    Key("count", Number(COUNT), "How many.", default="all, or 1 with `pick`"),
))  # fmt: skip

ASK = Block("ask", "A question with a typed answer. Text alone is its prompt.", Ask, short="prompt", keys=(
    Key("prompt", TEMPLATE, "Give the words that the player is asked.", required=True),
    Key("into", FlagName("text"), "The flag that keeps the answer, as text."),
    Key("answers", Answers(), "What each right answer brings. Case and punctuation do not count."),
    Key("otherwise", EFFECT, "What any other answer brings."),
))  # fmt: skip

ENDING = Ending("ending")
_NESTED_CHOICE: Later[Choice] = Later("[choice](#choice)")

# The ways to write a value, by the name that a key's class gives as its `value`.
VALUES: dict[str, Kind[Any]] = {
    "text": TEMPLATE,
    "truth": TRUTH,
    "amount": AMOUNT,
    "squares": SQUARES,
    "names": ListOf(NAME),
    "flag values": MapOf(Def("flag"), FlagValue(), bare=True),
    "formulas": MapOf(Def("flag"), FORMULA),
    "additions": MapOf(FlagName("number"), Number(Whole(-1_000_000)), bare=1),
    "dispositions": MapOf(Ref("person"), Whole(-4, 4), bare=1),
    "clocks": ListOf(Ref("clock")),
    "ticks": MapOf(Ref("clock"), Number(MODIFIER), bare=1),
    "conditions": CONDITIONS,
    "gifts": Holdings(OFFER, ITEM),
    "items": Holdings(Ref("item"), ITEM),
    "tables": ListOf(Ref("table")),
    "level": Whole(1, MAX_LEVEL),
    "heroes": PARTY,
    "foes": FOE_ROSTER,
    "side": OneOf("side", (HEROES, FOES)),
    "zones": MapOf(NAME, ZONE),
    "terrain": MapOf(SQUARE, TERRAIN),
    "outcome": OneOf("outcome", Outcome),
    "scene": Destination("scene"),
    "ending": ENDING,
    "turns": ListOf(OneOf("change", Turn)),
    "power": UsedPower(),
    "test": TEST,
    "question": ASK,
    "choices": Entries(_NESTED_CHOICE),
    "effects": ListOf(EFFECT),
    "named effects": ListOf(Ref("effect")),
}
# Each of these means nothing without the other beside it.
_COMPANIONS = {"success": "test", "failure": "test", "type": "damage"}


def _finish_effect(fields: Fields, reader: Reader) -> Effect:
    given = fields.nodes
    for key, needed in _COMPANIONS.items():
        if key in given and needed not in given:
            reader.error(given[key], f"'{key}' needs a '{needed}' beside it. Add one, or use 'then'.")
    if "otherwise" in given and not given.keys() & {"when", "chance"}:
        reader.error(
            given["otherwise"], "'else' needs an 'if' or a 'chance' beside it. Add one, or use 'then'."
        )
    said = fields.get("say")
    if isinstance(fields.node, Scalar) and said in reader.places["scene"]:
        reader.warn(fields.node, f"This only says the word '{said}'. To go there, write {{goto: {said}}}.")
    fields.update({key: Roster(fields[key]) for key in ("spawn", "join") if key in fields})
    more = {key: fields.pop(key) for key in list(fields) if key not in Effect.__struct_fields__}
    return Effect(**fields, more=more)


ONE_EFFECT = Block(
    "effect",
    "What happens, in the order of this table. Text alone is said, and a list of effects happens in order.",
    Effect, short="say", finish=_finish_effect, keys=(
    Key("if", WHEN, "It happens only if this holds; a choice is offered only then.", field="when"),
    Key("chance", Whole(0, 100, unit="%"), "It happens only this many times in 100."),
    Key("else", EFFECT, "What happens otherwise.", field="otherwise"),
    Key("to", TARGETS, "Its targets.",
        default="in a trigger `self`; else whoever made its test, or the whole party"),
    Key("type", DAMAGE_TYPE, "The type of its damage."),
    *(Key(key.name, VALUES[key.value], key.__doc__ or "") for key in KEYS),
    Key("success", EFFECT, "What passing its test brings."),
    Key("failure", EFFECT, "What failing it brings."),
))  # fmt: skip
EFFECT.parts = (ONE_EFFECT,)


def finish_choice(fields: Fields, reader: Reader) -> Choice:
    own: dict[str, Any] = {"text": in_words(fields["id"]).capitalize(), "once": "test" in fields}
    own |= {name: fields.pop(name) for name in Choice.__struct_fields__ if name in fields}
    if fields.nodes.pop("when", None) and "otherwise" in fields.nodes and "chance" not in fields.nodes:
        reader.error(
            fields.nodes.pop("otherwise"),
            "A choice's 'if' says when it is offered, so it has no 'else'. "
            "For one with two results, move the 'if' and the 'else' under 'then'.",
        )
    return Choice(effect=_finish_effect(fields, reader), **own)


AKA = Key("aka", ListOf(TEXT), "Other words that the player might use for it.")

CHOICE = Block(
    "choice",
    "Something the player can pick: an [effect](#effect), with these keys as well. Text alone is said.",
    Choice, short="say", extends=ONE_EFFECT, finish=finish_choice, keys=(
    Key("text", TEMPLATE, "What the player is offered.", default="its id"),
    AKA,
    PHRASES,
    Key("once", TRUTH, "It can be picked only once.", default="true if it has a test"),
))  # fmt: skip
_NESTED_CHOICE.parts = (CHOICE,)

CLOCK = Block("clock", "A count towards something, good or bad. A number alone is its size.", ClockSpec, (
    Key("size", Whole(1, 1000), "The number of ticks that fills it.", required=True),
    Key("name", TEXT, "What play calls it.", default="its id"),
    Key("ticks_on", ListOf(OneOf("tick", TickCause)), "What ticks it, besides effects."),
    Key("full", EFFECT, "What happens, once, when it fills."),
    Key("threat", TEXT, "What the player is told will happen when it fills, such as `the camp wakes`.",
        default="what `full` does, in general terms"),
    Key("secret", TRUTH, "Show the clock, but not what it threatens."),
    Key("hidden", TRUTH, "The player is not shown it."),
    Key("waits", TRUTH, "An adventure's clock that does not run until an effect starts or ticks it."),
), short="size")  # fmt: skip
CLOCKS = Entries(CLOCK, "clock")

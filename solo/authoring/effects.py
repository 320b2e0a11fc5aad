"""The keys of effects and clocks."""

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import Entries, Holdings, ListOf, MapOf
from solo.authoring.creatures import ZONE
from solo.authoring.faults import fold
from solo.authoring.kinds import (
    DICE,
    MODIFIER,
    NAME,
    OFFER,
    TEXT,
    TRUTH,
    TRUTHS,
    Def,
    Kind,
    OneOf,
    Ref,
    Schema,
    Whole,
    scalar,
    whole_number,
)
from solo.authoring.language import EFFECT, WHEN
from solo.authoring.maps import SQUARE
from solo.authoring.nodes import Node, Scalar
from solo.authoring.powers import ITEM, TERRAIN
from solo.authoring.reader import Reader
from solo.authoring.rosters import FOE_ROSTER, PARTY
from solo.authoring.traits import CONDITIONS, TEST
from solo.model.base import Roster
from solo.model.classes import MAX_LEVEL
from solo.model.effects import ClockSpec, Effect, Flag, TickCause
from solo.model.story import BACK
from solo.model.terms import FOES, HEROES, Outcome

__all__ = ["CLOCKS", "EFFECT", "ENDING", "ONE_EFFECT", "WHEN", "FlagValue", "build_effect"]


class FlagValue(Kind[Flag]):
    label = "true, false, a number or text"

    def read(self, node: Node, reader: Reader) -> Flag:
        text = scalar(node, self.label).text.strip()
        number = whole_number(text)
        return TRUTHS.get(text.lower(), text) if number is None else number

    def schema(self) -> Schema:
        return TEXT.schema()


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


def build_effect(fields: Fields, reader: Reader) -> Effect:
    given = fields.nodes
    for key in ("success", "failure"):
        if key in given and "test" not in given:
            reader.error(given[key], f"'{key}' needs a 'test' beside it. Add one, or use 'then'.")
    if "otherwise" in given and not given.keys() & {"when", "chance"}:
        reader.error(
            given["otherwise"], "'else' needs an 'if' or a 'chance' beside it. Add one, or use 'then'."
        )
    said = fields.get("say")
    if isinstance(fields.node, Scalar) and said in reader.places["scene"]:
        reader.warn(fields.node, f"This only says the word '{said}'. To go there, write {{goto: {said}}}.")
    fields.update({key: Roster(fields[key]) for key in ("spawn", "join") if key in fields})
    return Effect(**fields)


ENDING = Ending("ending")
EFFECT_KEYS = (
    Key("if", WHEN, "It happens only if this holds; a choice is offered only then.", field="when"),
    Key("chance", Whole(0, 100, unit="%"), "It happens only this many times in 100."),
    Key("else", EFFECT, "What happens otherwise.", field="otherwise"),
    Key("say", TEXT, "What the player reads."),
    Key("set", MapOf(Def("flag"), FlagValue(), bare=True), "Flags to set. A name alone sets it true."),
    Key("add", MapOf(Def("flag"), Whole(-1_000_000), bare=1), "Added to flags. A name alone adds 1."),
    Key("tick", MapOf(Ref("clock"), MODIFIER, bare=1), "Clocks to tick or wind back. A name alone is 1."),
    Key("start", ListOf(Ref("clock")), "Clocks to start, from empty."),
    Key("stop", ListOf(Ref("clock")), "Clocks to stop where they are."),
    Key("damage", DICE, "Dealt to whoever caused the effect, or else to the whole party."),
    Key("heal", DICE, "Given back to the same."),
    Key("inflict", CONDITIONS, "Given to the same."),
    Key("cure", CONDITIONS, "Ended on the same."),
    Key("give", Holdings(OFFER, ITEM), "Items for the party, or id to a count or to a new item."),
    Key("take", Holdings(Ref("item"), ITEM), "Items that the party loses, or id to a count."),
    Key("coins", DICE, "Coins gained, or with a minus lost."),
    Key("journal", TEXT, "A line for the player's journal."),
    Key("level", Whole(1, MAX_LEVEL), "Every hero below this level rises to it.", default="none"),
    Key("rest", TRUTH, "Restores all that a long rest does."),
    Key("join", PARTY, "Heroes who join the party, played by the AI."),
    Key("leave", ListOf(NAME), "Heroes who leave it."),
    Key("roll", ListOf(Ref("table")), "Random tables to roll on and show."),
    Key("surprise", OneOf("side", (HEROES, FOES)), "The side that is surprised in the next fight."),
    Key("spawn", FOE_ROSTER, "Creatures who join the fight. Outside one, they start one."),
    Key("zones", MapOf(NAME, ZONE), "New zones for foes, each named by id, by side or as `all`."),
    Key("shake", ListOf(NAME), "Foes who must check their morale, named in the same way."),
    Key("terrain", MapOf(SQUARE, TERRAIN), "Changes to the map."),
    Key("outcome", OneOf("outcome", Outcome), "Ends the fight in this way."),
    Key("goto", Destination("scene"), "Where the party goes, or `back`. It breaks off a fight."),
    Key("ending", ENDING, "Ends the game, with an ending of this name."),
    Key("test", TEST, "A skill test, made by the hero with the best odds unless the player names one."),
    Key("success", EFFECT, "What passing it brings."),
    Key("failure", EFFECT, "What failing it brings."),
    Key("one_of", ListOf(EFFECT), "One of these happens, at random."),
    Key("do", ListOf(Ref("effect")), "Effects named under the adventure's `effects`."),
    Key("then", ListOf(EFFECT), "Further effects, which see what this one did."),
)  # fmt: skip

ONE_EFFECT = Block(
    "effect",
    "What happens. Text alone is said, and a list of effects happens in order.",
    Effect,
    EFFECT_KEYS,
    short="say",
    finish=build_effect,
)
EFFECT.parts = (ONE_EFFECT,)

CLOCK = Block("clock", "A count towards something, good or bad. A number alone is its size.", ClockSpec, (
    Key("size", Whole(1, 1000), "The number of ticks that fills it.", required=True),
    Key("name", TEXT, "What play calls it.", default="its id"),
    Key("ticks_on", ListOf(OneOf("tick", TickCause)), "What ticks it, besides effects."),
    Key("full", EFFECT, "What happens, once, when it fills."),
    Key("hidden", TRUTH, "The player is not shown it."),
    Key("waits", TRUTH, "An adventure's clock that does not run until an effect starts or ticks it."),
), short="size")  # fmt: skip
CLOCKS = Entries(CLOCK, "clock")

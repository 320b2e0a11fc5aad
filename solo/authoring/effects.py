"""The keys of effects and clocks."""

from solo.authoring.blocks import Block, Entries, Key, ListOf, MapOf
from solo.authoring.creatures import ZONE
from solo.authoring.kinds import (
    DICE,
    MODIFIER,
    NAME,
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
from solo.authoring.maps import SQUARE
from solo.authoring.nodes import Node
from solo.authoring.powers import TERRAIN
from solo.authoring.reader import Reader
from solo.authoring.rosters import FOE_ROSTER
from solo.authoring.traits import CONDITIONS
from solo.model.effects import ClockSpec, Effect, Flag, TickCause
from solo.model.terms import Outcome


class FlagValue(Kind[Flag]):
    label = "true, false, a number or text"

    def read(self, node: Node, reader: Reader) -> Flag:
        text = scalar(node, self.label).text.strip()
        number = whole_number(text)
        return TRUTHS.get(text.lower(), text) if number is None else number

    def schema(self) -> Schema:
        return TEXT.schema()


EFFECT_KEYS = (
    Key("say", TEXT, "What the player reads."),
    Key("set", MapOf(Def("flag"), FlagValue(), bare=True), "Flags to set. A name alone sets it true."),
    Key("tick", MapOf(Ref("clock"), MODIFIER, bare=1), "Clocks to tick, or wind back. A name alone is one tick."),
    Key("damage", DICE, "Dealt to whoever caused the effect, or else to the whole party."),
    Key("heal", DICE, "Given back to the same."),
    Key("inflict", CONDITIONS, "Given to the same."),
    Key("cure", CONDITIONS, "Ended on the same."),
    Key("give", ListOf(Ref("item")), "Items for the party. Repeat a name for more than one."),
    Key("spawn", FOE_ROSTER, "Creatures who join the fight."),
    Key("zones", MapOf(NAME, ZONE), "New zones for foes, each named by id, by side or as `all`."),
    Key("shake", ListOf(NAME), "Foes who must check their morale, named in the same way."),
    Key("terrain", MapOf(SQUARE, TERRAIN), "Changes to the map."),
    Key("outcome", OneOf("outcome", Outcome), "Ends the fight in this way."),
    Key("goto", Ref("scene"), "Where the party goes. It breaks off a fight."),
    Key("ending", Def("ending"), "Ends the game, with an ending of this name."),
)  # fmt: skip

EFFECT = Block("effect", "What happens. Text alone is said.", Effect, EFFECT_KEYS, short="say")

CLOCK = Block("clock", "A count towards something, good or bad. A number alone is its size.", ClockSpec, short="size", keys=(
    Key("size", Whole(1, 1000), "The number of ticks that fills it.", required=True),
    Key("name", TEXT, "What play calls it.", default="its id"),
    Key("ticks_on", ListOf(OneOf("tick", TickCause)), "What ticks it, besides effects; `round` is as one ends."),
    Key("full", EFFECT, "What happens, once, when it fills."),
    Key("hidden", TRUTH, "The player is not shown it."),
))  # fmt: skip
CLOCKS = Entries(CLOCK, "clock")

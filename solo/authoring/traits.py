"""The keys of skill tests, feats and conditions."""

from typing import Literal

from solo.authoring.blocks import Block, Key
from solo.authoring.containers import ListOf, MapOf
from solo.authoring.kinds import COUNT, DICE, MODIFIER, TEXT, TRUTH, OneOf, Ref, Word
from solo.authoring.language import EFFECT, TEMPLATE, Number
from solo.authoring.nodes import Fields, Node
from solo.authoring.reader import Reader
from solo.model.terms import Attribute, DamageType, Rank, Test
from solo.model.traits import Ban, BonusKind, Condition, Ending, Moment, RollKind, Traits
from solo.rules import MODIFIERS


class Aptitude(Word):
    """Any word. Its uses are noted, so that a misspelt one can be pointed out."""

    def read(self, node: Node, reader: Reader) -> str:
        word = super().read(node, reader)
        reader.aptitudes[word].append(node)
        return word


ATTRIBUTE = OneOf("attribute", Attribute)
DAMAGE_TYPE = OneOf("damage type", DamageType)
RANK = OneOf("rank", Rank)
APTITUDE = Aptitude()
APTITUDES = MapOf(APTITUDE, RANK, bare="trained")
CONDITIONS = ListOf(Ref("condition"))
_ROLLS = ListOf(OneOf("roll", RollKind))

TRIGGERS = MapOf(OneOf("moment", Moment), EFFECT)
NAMING = (
    Key("name", TEXT, "What play calls it.", default="its id"),
    Key("text", TEMPLATE, "What the player reads on looking at it."),
)


def _finish_test(fields: Fields, reader: Reader) -> Test:
    if isinstance(fields.get("against"), str):
        fields["formula"] = fields.pop("against")
    return Test(**fields)


TEST = Block(
    "test", "A skill test: d20 + attribute + aptitude.", Test, short="attribute", finish=_finish_test, keys=(
    Key("attribute", ATTRIBUTE, "The modifier that is added."),
    Key("aptitude", APTITUDE, "The skill whose rank is added, such as `athletics`."),
    Key("against", Number(COUNT), "The number to equal or beat."),
))  # fmt: skip

_TRAIT_KEYS = (
    *NAMING,
    Key("favored", _ROLLS, "Rolls on which the bearer keeps the better of two d20."),
    Key("hindered", _ROLLS, "Rolls on which the bearer keeps the worse."),
    Key("bonus", MapOf(OneOf("bonus", BonusKind), MODIFIER), "Numbers added, or taken off if negative."),
    Key("forbids", ListOf(OneOf("ban", Ban)), "What the bearer cannot do."),
    Key("grants", ListOf(OneOf("knack", MODIFIERS)), "Special rules that apply to the bearer."),
    Key("aptitudes", APTITUDES, "Ranks that the bearer has at the least."),
    Key("resist", ListOf(DAMAGE_TYPE), "Damage that is halved."),
    Key("when", TRIGGERS, "Triggers: what happens at each moment, with the bearer as `self`."),
)

TRAITS = Block("feat", "What a feat, or an item that is worn, does for its bearer.", Traits, _TRAIT_KEYS)

CONDITION = Block("condition", "A state that comes and goes, such as `prone`.", Condition, keys=(
    *_TRAIT_KEYS,
    Key("kind", OneOf("kind", Literal["condition", "status"]), "Which list the rules put it in."),
    Key("good", TRUTH, "Whether its bearer wants it."),
    Key("turns", COUNT, "How many of the bearer's turns it lasts; 0 is until something ends it."),
    Key("ends", ListOf(OneOf("ending", Ending)), "What ends it."),
    Key("damage", DICE, "Taken at the start of each turn."),
    Key("type", DAMAGE_TYPE, "The type of that damage."),
    Key("heal", DICE, "Regained at the start of each turn."),
    Key("fear", TRUTH, "Whether it makes a foe check its morale."),
    Key("escape", TEST, "The bearer may try this to end it."),
    Key("treat", TEST, "The bearer or a neighbour may try this to end it."),
))  # fmt: skip

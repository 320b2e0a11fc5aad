"""The keys of standoffs, and of text that varies."""

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import ListOf
from solo.authoring.effects import CHOICE, WHEN, finish_choice
from solo.authoring.faults import fold
from solo.authoring.kinds import OneOf
from solo.authoring.language import TEMPLATE
from solo.authoring.reader import Reader
from solo.model.effects import Effect, Result
from solo.model.story import Choice, Passage
from solo.model.terms import FOES, Test

_STEALTH = Test("dexterity", "stealth")
# The usual ways to meet a standoff, as they are unless the author says otherwise.
_APPROACHES: dict[str, tuple[str, Test, Result]] = {
    "sneak": ("Slip past them", _STEALTH, "slip"),
    "ambush": ("Take them by surprise", _STEALTH, "fight"),
    "parley": ("Talk to them", Test("presence", "persuasion"), "peace"),
}

PASSAGE = Block("passage", "A paragraph. Text alone is always shown.", Passage, short="text", keys=(
    Key("text", TEMPLATE, "What the player reads.", required=True),
    Key("if", WHEN, "It is shown only if this holds.", field="when"),
    Key("else", TEMPLATE, "What is shown otherwise.", field="otherwise"),
))  # fmt: skip
PROSE = ListOf(PASSAGE)


def _finish_approach(fields: Fields, reader: Reader) -> Choice:
    name = fold(fields["id"])
    if name in _APPROACHES:
        for key, value in zip(("text", "test", "result"), _APPROACHES[name], strict=True):
            fields.setdefault(key, value)
        fields.nodes.setdefault("test", fields.node)
    if name == "ambush":
        fields["success"] = Effect(surprise=FOES, then=(fields["success"],) if "success" in fields else ())
    # Any other result ends the standoff, and the next visit brings a new one.
    fields.setdefault("once", fields.get("result") == "wait" and "test" in fields)
    return finish_choice(fields, reader)


APPROACH = Block(
    "approach",
    "A [choice](#choice) at a standoff. `sneak`, `ambush` and `parley` come ready made.",
    Choice, short="say", extends=CHOICE, finish=_finish_approach, keys=(
    Key("result", OneOf("result", Result),
        "What success brings: no fight ever, none on this visit, the fight, or no change."),
))  # fmt: skip

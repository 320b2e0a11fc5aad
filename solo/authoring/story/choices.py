"""The keys of choices, and of text that varies."""

from typing import Any

from solo.authoring.blocks import Block, Fields, Key
from solo.authoring.containers import ListOf
from solo.authoring.effects import ONE_EFFECT, WHEN, build_effect
from solo.authoring.faults import fold, in_words
from solo.authoring.kinds import TEXT, TRUTH, OneOf
from solo.authoring.reader import Reader
from solo.model.effects import Effect
from solo.model.story import Choice, Passage, Result
from solo.model.terms import FOES, Test

_STEALTH = Test("dexterity", "stealth")
# The usual ways to meet a standoff, as they are unless the author says otherwise.
_APPROACHES: dict[str, tuple[str, Test, Result]] = {
    "sneak": ("Slip past them", _STEALTH, "slip"),
    "ambush": ("Take them by surprise", _STEALTH, "fight"),
    "parley": ("Talk to them", Test("presence", "persuasion"), "peace"),
}

AKA = Key("aka", ListOf(TEXT), "Other words that the player might use for it.")

PASSAGE = Block("passage", "A paragraph. Text alone is always shown.", Passage, short="text", keys=(
    Key("text", TEXT, "What the player reads.", required=True),
    Key("if", WHEN, "It is shown only if this holds.", field="when"),
    Key("else", TEXT, "What is shown otherwise.", field="otherwise"),
))  # fmt: skip
PROSE = ListOf(PASSAGE)


def _finish_choice(fields: Fields, reader: Reader) -> Choice:
    own: dict[str, Any] = {"text": in_words(fields["id"]).capitalize(), "once": "test" in fields}
    own |= {
        name: fields.pop(name) for name in ("id", "text", "aka", "when", "once", "result") if name in fields
    }
    if fields.nodes.pop("when", None) and "otherwise" in fields.nodes and "chance" not in fields.nodes:
        reader.error(
            fields.nodes.pop("otherwise"),
            "A choice's 'if' says when it is offered, so it has no 'else'. "
            "For one with two results, move the 'if' and the 'else' under 'then'.",
        )
    return Choice(effect=build_effect(fields, reader), **own)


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
    return _finish_choice(fields, reader)


CHOICE = Block(
    "choice",
    "Something the player can pick: an [effect](#effect), with these keys as well. Text alone is said.",
    Choice, short="say", extends=ONE_EFFECT, finish=_finish_choice, keys=(
    Key("text", TEXT, "What the player is offered.", default="its id"),
    AKA,
    Key("once", TRUTH, "It can be picked only once.", default="true if it has a test"),
))  # fmt: skip

APPROACH = Block(
    "approach",
    "A [choice](#choice) at a standoff. `sneak`, `ambush` and `parley` come ready made.",
    Choice, short="say", extends=CHOICE, finish=_finish_approach, keys=(
    Key("result", OneOf("result", Result),
        "What success brings: no fight ever, none on this visit, the fight, or no change."),
))  # fmt: skip

"""Triggers going off."""

from solo.model.events import (
    Act,
    Arrival,
    Attack,
    ConditionChange,
    Damage,
    Event,
    Heal,
    Move,
    Notice,
    Roll,
    Say,
)
from solo.model.traits import HOUSE_RULE
from solo.narration.fight.batch import EventBatch
from solo.narration.grammar import Noun, looks_plural, spaced

_SHOWN = (Act, Arrival, Attack, ConditionChange, Damage, Heal, Move, Notice)


def tell_trigger(batch: EventBatch, notice: Notice) -> None:
    """Say where it comes from, unless its author has, or nothing came of it."""
    first = next((event for event in batch.coming(8) if not _is_idle(event)), None)
    if isinstance(first, Say) or not isinstance(first, _SHOWN) or _is_trigger(first):
        return
    catalog, source = batch.catalog, notice.other
    bearer = catalog.items.get(source) or catalog.feats.get(source) or catalog.conditions.get(source)
    if source == HOUSE_RULE:
        batch.say("notice.trigger.house")
    elif bearer:
        name = bearer.name or spaced(bearer.id)
        batch.chorus("notice.trigger.named", notice.subject, about=Noun(name, plural=looks_plural(name)))
    elif not (isinstance(first, Heal) and first.target == notice.subject):
        batch.chorus(f"notice.trigger.{notice.about}", notice.subject)


def _is_idle(event: Event) -> bool:
    return isinstance(event, Roll) or (isinstance(event, Heal) and not event.amount)


def _is_trigger(event: Event) -> bool:
    return isinstance(event, Notice) and event.what == "trigger"

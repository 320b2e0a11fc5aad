"""Triggers going off."""

from solo.model.english import spaced
from solo.model.events import Act, Arrival, Attack, ConditionChange, Damage, Event, Heal, Move, Notice, Roll
from solo.model.traits import HOUSE_RULE
from solo.narration.fight.batch import EventBatch
from solo.narration.grammar import thing_noun


def tell_trigger(batch: EventBatch, notice: Notice) -> None:
    """Say where it comes from, unless its author has, or nothing came of it."""
    first = next((event for event in batch.coming(8) if not _is_idle(event)), None)
    if not _comes_of(first, notice):
        return
    catalog, source = batch.catalog, notice.other
    bearer = catalog.items.get(source) or catalog.feats.get(source) or catalog.conditions.get(source)
    if source == HOUSE_RULE:
        batch.say("notice.trigger.house")
    elif bearer:
        about = thing_noun(bearer.name or spaced(bearer.id))
        batch.chorus(f"notice.trigger.named.{bearer.id}", notice.subject, about=about)
    elif not (isinstance(first, Heal | ConditionChange) and first.target == notice.subject):
        key = f"notice.trigger.{notice.about}"
        if key not in batch.out.book:
            key = f"notice.trigger.by.{type(first).__name__.lower()}"
        batch.chorus(key, notice.subject)


def _is_idle(event: Event) -> bool:
    return isinstance(event, Roll) or (isinstance(event, Heal) and not event.amount)


def _comes_of(event: Event | None, trigger: Notice) -> bool:
    """Whether the next event is the trigger's doing, and not the start of whatever follows it."""
    if isinstance(event, Act | Attack):
        return event.actor == trigger.subject and (isinstance(event, Attack) or event.verb in ("cast", "use"))
    if isinstance(event, Damage):
        return event.cause in ("effect", trigger.other)
    if isinstance(event, Move):
        return event.manner == "pushed"
    if isinstance(event, Notice):
        return event.what == "temp-hp"
    return isinstance(event, Arrival | ConditionChange | Heal)

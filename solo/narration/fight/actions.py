"""Narrates actions other than attacks and moves, the tests that they call for, and notices."""

from solo.board import parse_square
from solo.combat.actions.improvising import trick_named, worded
from solo.model.english import a, listed, quantity, spaced, the
from solo.model.events import (
    Act,
    Attack,
    ConditionChange,
    Event,
    ItemChange,
    Move,
    Notice,
    Roll,
    Say,
    Transition,
)
from solo.model.story_events import CoinChange, Deed
from solo.model.terms import DEFENSE_ATTRIBUTES
from solo.narration.fight.batch import EventBatch, Tellers
from solo.narration.fight.triggers import tell_trigger
from solo.narration.grammar import Noun, as_fragment, counted, some, thing_noun
from solo.narration.placeholders import Value
from solo.narration.roll_text import brief_roll, whole_roll
from solo.narration.story.events import DEALS
from solo.views.names import condition_name, filled, name_of, power_of

_GAITS = ("dash", "withdraw", "flee")  # Told with the move that follows.
_MOST_SQUARES = 5
_CONSEQUENCES = (ConditionChange, Move, Notice, Transition, Say)


def _act(batch: EventBatch, act: Act) -> None:
    batch.deed, batch.announced = act, False
    if _goes_without_saying(batch, act) or (batch.is_hidden(act.actor) and act.verb != "hide"):
        return
    batch.announced = True
    actor = batch.creature(act.actor)
    trick, thing = trick_named(batch.catalog, act.using)
    if act.verb == "improvise" and actor and trick:
        attempt = worded(trick.attempt, actor, batch.creature(act.target), spaced(thing))
        batch.say("act.improvise", act.actor, idea=attempt).opens = True
        return
    aimed = act.target != act.actor and batch.creature(act.target) is not None
    on_square = not aimed and act.target != act.actor and parse_square(act.target) is not None
    name = name_of(batch.catalog, actor, act.using) if act.using else None
    is_item = act.using in batch.catalog.items
    verb = batch.context.rules.wording.verb_names.get(act.verb, act.verb)
    general = f"act.{verb}" + ".item" * (is_item and act.verb == "use")
    if aimed and is_item and power_of(batch.catalog, actor, act.using).target == "enemy":
        general += ".hostile"
    aim = "at" if aimed else "on" if on_square else act.target
    # The most particular phrase that there is: for this very spell or item, or for a deed with a target.
    keys = (f"act.{verb}.{act.using}.{aim}", f"{general}.{aim}", f"act.{verb}.{act.using}", general)
    key = next((key for key in keys if key in batch.out.book), f"act.{act.verb}")
    stunt = batch.stunts.get(act.using) if act.verb == "stunt" else None
    beat = batch.say(
        "act.stunt.written" if stunt and stunt.text else key,
        act.actor,
        target=batch.out.who(act.target) if aimed else None,
        square=act.target if on_square else None,
        using=name,
        item=a(name) if name and is_item else None,
        idea=as_fragment(filled(batch.context, stunt.text)) if stunt else None,
    )
    beat.opens = True
    if not any(isinstance(event, Roll) for event in batch.coming(1)):
        beat.kind = "chorus"


def _goes_without_saying(batch: EventBatch, act: Act) -> bool:
    following = next((event for event in batch.coming(2) if not isinstance(event, ItemChange)), None)
    if act.verb == "flee" and not batch.is_hero(act.actor):
        return True
    if act.verb in _GAITS:
        return isinstance(following, Move) and following.actor == act.actor
    if act.verb in ("cast", "use") and isinstance(following, Attack):
        area = power_of(batch.catalog, batch.creature(act.actor), act.using).area
        return not area and act.using not in batch.catalog.items
    return act.verb == "surrender"


def _notice(batch: EventBatch, notice: Notice) -> None:
    if notice.what == "shaken":
        batch.causes[notice.subject] = notice.about
    elif notice.what == "trigger":
        tell_trigger(batch, notice)
    elif notice.what == "terrain":
        _tell_terrain(batch, notice)
    elif notice.what != "foiled" or batch.is_hero(notice.subject):
        _tell_notice(batch, notice)


def _tell_terrain(batch: EventBatch, notice: Notice) -> None:
    """All the squares that change alike are told with the first of them."""
    notices = (event for event in batch.events if isinstance(event, Notice))
    alike = [one for one in notices if (one.what, one.about) == ("terrain", notice.about)]
    if notice is alike[0]:
        squares = list(dict.fromkeys(one.other for one in alike))
        patch = f"{len(squares)} squares around {squares[0]}" * (len(squares) > _MOST_SQUARES)
        batch.say(f"notice.terrain.{notice.about}", other=patch or listed(squares))


def _tell_notice(batch: EventBatch, notice: Notice) -> None:
    about, amount = notice.about, notice.amount
    subject = batch.creature(notice.subject)
    name = condition_name(batch.catalog, about) if about in batch.catalog.conditions else ""
    other = batch.out.who(notice.other) if batch.creature(notice.other) else Noun(notice.other)
    values: dict[str, Value | None] = {
        "other": other if notice.other else None,
        "about": name or thing_noun(name_of(batch.catalog, subject, about)) if about else None,
        "amount": amount,
        "dice": counted(amount, "hit die"),
        "hours": quantity(amount // 24, "day") if amount > 24 else quantity(amount, "hour"),
    }
    batch.chorus(f"notice.{notice.what}.{about}".rstrip("."), notice.subject, "", **values)


def tell_test(batch: EventBatch, roll: Roll) -> None:
    if roll.needs is None:
        batch.resisted = roll
        return
    opposing, batch.resisted = batch.resisted, None
    if batch.is_hidden(roll.actor):
        return
    if batch.out.detail == "full":
        figures = ". ".join(whole_roll(each) for each in (opposing, roll) if each)
    else:
        figures = brief_roll(roll, opposing)
    deed, last = batch.deed, batch.beats[-1] if batch.beats else None
    if roll.purpose == "defense" and roll.name in DEFENSE_ATTRIBUTES:
        batch.say("evades" if roll.succeeded else "caught", roll.actor, figures)
    elif deed and deed.target == roll.actor != deed.actor:
        batch.say(f"resist.{'success' if roll.succeeded else 'failure'}", roll.actor, figures)
    elif deed and deed.actor == roll.actor:
        told = (e for e in batch.coming(2) if not (isinstance(e, Notice) and e.what == "shaken"))
        shows = roll.result == "success" and isinstance(next(told, None), _CONSEQUENCES)
        if shows and last and last.who == (roll.actor,) and not last.aside:
            last.aside = figures  # What comes of it says well enough that it worked.
        else:
            target = batch.out.who(deed.target) if batch.creature(deed.target) else None
            in_vain = ".in-vain" * (roll.result == "success" and not shows)
            batch.say(f"test.{roll.result}.{deed.verb}{in_vain}", roll.actor, figures, target=target)
    else:
        batch.say(f"test.{roll.result}", roll.actor, figures)


def _item(batch: EventBatch, change: ItemChange) -> None:
    if batch.deed and batch.deed.using == change.item and batch.deed is batch.nearby(-1):
        return
    name = name_of(batch.catalog, None, change.item) or spaced(change.item)
    item = _items(name, abs(change.change), change.change > 0)
    before, after = batch.nearby(-1), batch.nearby(1)
    if _is_handing_over(before, change):
        return
    if isinstance(after, ItemChange) and _is_handing_over(change, after):
        batch.say("item.handed", change.actor, item=item, target=batch.out.who(after.actor))
        return
    if isinstance(before, Deed) and before.verb in DEALS:
        _tell_deal(batch, before, item)
        return
    batch.haul[name] += abs(change.change)
    if isinstance(after, ItemChange) and after.actor == change.actor and min(after.change, change.change) > 0:
        return
    haul = (_items(name, count, change.change > 0) for name, count in batch.haul.items())
    batch.say("item.gained" if change.change > 0 else "item.lost", change.actor, item=listed(haul))
    batch.haul.clear()


def _items(name: str, count: int, is_new: bool) -> str:
    return the(name) if count == 1 and not is_new else some(count, name)


def _is_handing_over(first: Event | None, second: ItemChange) -> bool:
    if not isinstance(first, ItemChange):
        return False
    return first.item == second.item and first.actor != second.actor and -first.change == second.change > 0


def _tell_deal(batch: EventBatch, deal: Deed, item: str) -> None:
    paid = batch.nearby(1)
    if isinstance(paid, CoinChange):
        batch.told_early = paid
        coins = quantity(abs(paid.change), "coin")
        batch.say(f"item.{deal.verb}", deal.actor, item=item, coins=coins, left=paid.coins or "none")
    else:
        batch.say("item.gained", deal.actor, item=item)


TELLERS: Tellers = {
    Act: _act,
    Notice: _notice,
    ItemChange: _item,
    (Roll, "test"): tell_test,
    (Roll, "recharge"): lambda batch, roll: None,  # A notice follows if it came up.
}

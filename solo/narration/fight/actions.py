"""Deeds other than attacks and moves, the tests that they call for, and notices."""

from solo.board import parse_square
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
from solo.narration.fight.state import Account, Tellers
from solo.narration.grammar import Noun, a, as_fragment, counted, listed, quantity, spaced, the
from solo.narration.placeholders import Value
from solo.narration.roll_text import brief_roll, whole_roll
from solo.narration.story.events import DEALS
from solo.narration.weapons import condition_name, name_of, power_of

_GAITS = ("dash", "withdraw", "flee")  # Told with the move that follows.
_MOST_SQUARES = 5
_CONSEQUENCES = (ConditionChange, Move, Notice, Transition, Say)


def _act(account: Account, act: Act) -> None:
    account.deed, account.announced = act, False
    if _goes_without_saying(account, act) or (account.is_hidden(act.actor) and act.verb != "hide"):
        return
    account.announced = True
    actor = account.creature(act.actor)
    aimed = act.target != act.actor and account.creature(act.target) is not None
    on_square = not aimed and act.target != act.actor and parse_square(act.target) is not None
    name = name_of(account.catalog, actor, act.using) if act.using else None
    is_item = act.using in account.catalog.items
    verb = account.context.rules.wording.verb_names.get(act.verb, act.verb)
    general = f"act.{verb}" + ".item" * (is_item and act.verb == "use")
    if aimed and is_item and power_of(account.catalog, actor, act.using).target == "enemy":
        general += ".hostile"
    aim = "at" if aimed else "on" if on_square else act.target
    # The most particular phrase that there is: for this very spell or item, or for a deed with a target.
    keys = (f"act.{verb}.{act.using}.{aim}", f"{general}.{aim}", f"act.{verb}.{act.using}", general)
    key = next((key for key in keys if key in account.out.book), f"act.{act.verb}")
    stunt = account.stunts.get(act.using) if act.verb == "stunt" else None
    beat = account.say(
        "act.stunt.written" if stunt and stunt.text else key,
        act.actor,
        target=account.out.who(act.target) if aimed else None,
        square=act.target if on_square else None,
        using=name,
        item=a(name) if name and is_item else None,
        idea=as_fragment(stunt.text) if stunt else None,
    )
    beat.opens = True
    if not any(isinstance(event, Roll) for event in account.coming(1)):
        beat.kind = "chorus"


def _goes_without_saying(account: Account, act: Act) -> bool:
    following = next((event for event in account.coming(2) if not isinstance(event, ItemChange)), None)
    if act.verb == "flee" and not account.is_hero(act.actor):
        return True
    if act.verb in _GAITS:
        return isinstance(following, Move) and following.actor == act.actor
    if act.verb in ("cast", "use") and isinstance(following, Attack):
        area = power_of(account.catalog, account.creature(act.actor), act.using).area
        return not area and act.using not in account.catalog.items
    return act.verb == "surrender"


def _notice(account: Account, notice: Notice) -> None:
    if notice.what == "shaken":
        account.causes[notice.subject] = notice.about
    elif notice.what == "terrain":
        _tell_terrain(account, notice)
    elif notice.what != "foiled" or account.is_hero(notice.subject):
        _tell_notice(account, notice)


def _tell_terrain(account: Account, notice: Notice) -> None:
    """All the squares that change alike are told with the first of them."""
    alike = [
        e for e in account.events if isinstance(e, Notice) and (e.what, e.about) == ("terrain", notice.about)
    ]
    if notice is alike[0]:
        squares = list(dict.fromkeys(event.other for event in alike))
        where = (
            listed(squares)
            if len(squares) <= _MOST_SQUARES
            else f"{len(squares)} squares around {squares[0]}"
        )
        account.say(f"notice.terrain.{notice.about}", other=where)


def _tell_notice(account: Account, notice: Notice) -> None:
    about = notice.about
    subject = account.creature(notice.subject)
    name = condition_name(account.catalog, about) if about in account.catalog.conditions else ""
    other = account.out.who(notice.other) if account.creature(notice.other) else Noun(notice.other)
    values: dict[str, Value | None] = {
        "other": other if notice.other else None,
        "about": name or name_of(account.catalog, subject, about) if about else None,
        "amount": notice.amount,
        "dice": counted(notice.amount, "hit die"),
        "hours": quantity(notice.amount // 24, "day")
        if notice.amount > 24
        else quantity(notice.amount, "hour"),
    }
    account.chorus(f"notice.{notice.what}.{about}".rstrip("."), notice.subject, "", **values)


def tell_test(account: Account, roll: Roll) -> None:
    if roll.needs is None:
        account.resisted = roll
        return
    opposing, account.resisted = account.resisted, None
    if account.is_hidden(roll.actor):
        return
    if account.out.detail == "full":
        figures = ". ".join(whole_roll(each) for each in (opposing, roll) if each)
    else:
        figures = brief_roll(roll, opposing)
    deed, last = account.deed, account.beats[-1] if account.beats else None
    if roll.purpose == "defense" and roll.name in DEFENSE_ATTRIBUTES:
        account.say("evades" if roll.succeeded else "caught", roll.actor, figures)
    elif deed and deed.target == roll.actor != deed.actor:
        account.say(f"resist.{'success' if roll.succeeded else 'failure'}", roll.actor, figures)
    elif deed and deed.actor == roll.actor:
        told = (e for e in account.coming(2) if not (isinstance(e, Notice) and e.what == "shaken"))
        shows = roll.result == "success" and isinstance(next(told, None), _CONSEQUENCES)
        if shows and last and last.who == (roll.actor,) and not last.aside:
            last.aside = figures  # What comes of it says well enough that it worked.
        else:
            target = account.out.who(deed.target) if account.creature(deed.target) else None
            account.say(f"test.{roll.result}.{deed.verb}", roll.actor, figures, target=target)
    else:
        account.say(f"test.{roll.result}", roll.actor, figures)


def _item(account: Account, change: ItemChange) -> None:
    if account.deed and account.deed.using == change.item and account.deed is account.nearby(-1):
        return
    name = name_of(account.catalog, None, change.item) or spaced(change.item)
    item = _some(name, abs(change.change), change.change > 0)
    before, after = account.nearby(-1), account.nearby(1)
    if _is_handing_over(before, change):
        return
    if isinstance(after, ItemChange) and _is_handing_over(change, after):
        account.say("item.handed", change.actor, item=item, target=account.out.who(after.actor))
        return
    if isinstance(before, Deed) and before.verb in DEALS:
        _tell_deal(account, before, item)
        return
    account.haul[name] += abs(change.change)
    if isinstance(after, ItemChange) and after.actor == change.actor and min(after.change, change.change) > 0:
        return
    haul = (_some(name, count, change.change > 0) for name, count in account.haul.items())
    account.say("item.gained" if change.change > 0 else "item.lost", change.actor, item=listed(haul))
    account.haul.clear()


def _some(name: str, count: int, is_new: bool) -> str:
    return counted(count, name) if count != 1 else a(name) if is_new else the(name)


def _is_handing_over(first: Event | None, second: ItemChange) -> bool:
    if not isinstance(first, ItemChange):
        return False
    return first.item == second.item and first.actor != second.actor and -first.change == second.change > 0


def _tell_deal(account: Account, deal: Deed, item: str) -> None:
    paid = account.nearby(1)
    if isinstance(paid, CoinChange):
        account.told_early = paid
        coins = quantity(abs(paid.change), "coin")
        account.say(f"item.{deal.verb}", deal.actor, item=item, coins=coins, left=paid.coins or "none")
    else:
        account.say("item.gained", deal.actor, item=item)


TELLERS: Tellers = {
    Act: _act,
    Notice: _notice,
    ItemChange: _item,
    (Roll, "test"): tell_test,
    (Roll, "recharge"): lambda account, roll: None,  # A notice follows if it came up.
}

"""Telling the player what an author's choice does to the season, where its own words would not."""

from msgspec.structs import replace

from solo.campaign.context import Campaign
from solo.model.country import AVOIDING
from solo.model.effects import Choice, Effect
from solo.model.terms import FOES


def _sign(amount: object) -> int:
    """Of a number, dice or an expression, as it is written."""
    return 0 if amount in (None, 0, "0") else -1 if str(amount).startswith("-") else 1


def _unsaid(effect: Effect) -> list[str]:
    """The keys of the words for what it does that nothing else reports."""
    foes = _sign(effect.add.get("roused")) - _sign(effect.add.get("thinned"))
    mercy = _sign(effect.add.get("mercy"))
    found = {"mercy": mercy > 0, "cruelty": mercy < 0, "fewer": foes < 0, "more": foes > 0}
    found |= {"surprise": effect.surprise == FOES}
    return [key for key, applies in found.items() if applies]


def _reported(effect: Effect) -> list[str]:
    """And for the prices that are reported, but only once they are paid."""
    found = {
        "days": _sign(effect.more.get("days")) > 0,
        "hurt": effect.damage is not None,
        "clock": any(_sign(amount) > 0 for amount in effect.tick.values()),
    }
    return [key for key, applies in found.items() if applies]


def _note(game: Campaign, keys: list[str]) -> str:
    return f"({', '.join(game.words(f'stakes.{key}') for key in keys)})"


def told(game: Campaign, effect: Effect | None) -> Effect | None:
    """The same effect, followed by a note of what it did."""
    if effect is None or not (keys := _unsaid(effect)) or effect.when or effect.chance < 100:
        return effect
    return replace(effect, then=(*effect.then, Effect(say=_note(game, keys))))


def labelled(game: Campaign, choice: Choice, avoided: str = "") -> Choice:
    """A sure thing says beforehand what it will do, and a test says afterwards what it did.

    At a standoff, `avoided` is the key of the words for a choice that does without the fight.
    """
    effect, keys = choice.effect, [avoided] * bool(avoided and choice.result in AVOIDING)
    if effect.test:
        effect = replace(effect, success=told(game, effect.success), failure=told(game, effect.failure))
    elif not effect.when and effect.chance == 100:
        keys += [*_unsaid(effect), *_reported(effect)]
    text = f"{choice.text} {_note(game, keys)}" if keys and choice.text else choice.text
    return replace(choice, effect=effect, text=text)

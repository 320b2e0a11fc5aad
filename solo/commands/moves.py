"""Commands written as the lines that give them, and the sensible ones as data."""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec.structs import replace

from solo.commands.readings import Show
from solo.model.commands import Command
from solo.model.manners import LEVERS
from solo.narration.text import Screen, annotated

_FORMS: dict[str, str] = {
    "talk": "talk to {target}",
    "ask": "ask {target} about {using}",
    "give": "give {using} to {target}",
    "buy": "buy {using} from {target}",
    "sell": "sell {using} to {target}",
    "pickpocket": "pickpocket {target} for {using}",
    "use": "use {using} on {target}",
    "cast": "cast {using} at {target}",
    **{str(lever): "{verb} {target} for {using}" for lever in LEVERS},
}
_TYPED_AS = {"read": "gauge", "travel": "go to"}


class Move(NamedTuple):
    line: str  # What to type.
    label: str = ""  # The author's words for it, if any.
    odds: str = ""  # Its chances and risks, in words.
    chance: float | None = None  # That it succeeds, if it is rolled.

    @property
    def note(self) -> str:
        return f"{self.label} ({self.odds})" if self.label and self.odds else self.label or self.odds


def numbered(moves: Sequence[Move], screen: Screen) -> Show:
    """So that a number alone gives one."""
    rows = annotated(((move.line, move.note) for move in moves), screen, numbered=True, style="roll")
    return Show(rows, listed=tuple(move.line for move in moves))


def story_line(command: Command) -> str:
    """How one of the story's options is typed."""
    if command.coins:
        gift = f"{command.coins} coins"
        if command.verb == "give":
            return story_line(replace(command, coins=0, using=gift))
        return story_line(replace(command, coins=0, target=f"{command.target} {gift}"))
    has_form = command.verb in _FORMS and ((command.using and command.target) or command.verb == "talk")
    form = _FORMS[command.verb] if has_form else "{verb} {either}"
    order = form.format(
        verb=_TYPED_AS.get(command.verb, command.verb),
        target=command.target,
        using=command.using,
        either=command.target or command.using,
    )
    return f"{command.actor} {order}".strip()

"""What the narrator keeps from one reply to the next. It is saved with the game."""

from msgspec import field

from solo.model.base import State
from solo.model.events import Act, Attack, Damage, Roll
from solo.narration.phrasebook import Wording


class Memory(State):
    wording: Wording = field(default_factory=Wording)
    taught: tuple[str, ...] = ()  # Hints already given.
    deeds: tuple[Attack | Act | Roll | Damage, ...] = ()  # The latest with a roll among them, for `why`.
    open_attack: Attack | None = None  # One that a question cut short.

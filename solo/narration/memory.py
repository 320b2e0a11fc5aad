"""What the narrator keeps from one reply to the next. It is saved with the game."""

from collections.abc import Sequence

from msgspec import field

from solo.model.base import State
from solo.model.events import Act, Attack, Damage, Event, Roll
from solo.narration.phrasebook import Wording

Explained = Attack | Act | Roll | Damage

_MOST_DEEDS = 16


class Blow(State):
    """An attack that has not yet hit or missed. `told` is as far as the player has heard of it."""

    attack: Attack
    rolls: tuple[Roll, ...] = ()
    told: Attack | Roll | None = None


class Memory(State):
    wording: Wording = field(default_factory=Wording)
    taught: tuple[str, ...] = ()  # Hints already given.
    deeds: tuple[Explained, ...] = ()  # The latest with a roll among them, for `why`.
    blow: Blow | None = None
    # What the player was last told that there is to do in this scene.
    scene_shown: dict[str, str] = field(default_factory=dict, name="prospect")


def recent_deeds(memory: Memory, events: Sequence[Event]) -> tuple[Explained, ...]:
    """What `why` should explain after these events. Answering a question carries on the same action."""
    deeds = [event for event in events if isinstance(event, Attack | Act | Roll | Damage)]
    if not any(isinstance(deed, Roll | Damage) for deed in deeds):
        return memory.deeds
    if memory.blow and not isinstance(deeds[0], Attack | Act):
        start = max((n for n, deed in enumerate(memory.deeds) if deed == memory.blow.attack), default=None)
        deeds = [*([memory.blow.attack] if start is None else memory.deeds[start:]), *deeds]
    if len(deeds) > _MOST_DEEDS:
        deeds = deeds[-_MOST_DEEDS:]
        deeds = deeds[next((n for n, deed in enumerate(deeds) if isinstance(deed, Attack | Act)), 0) :]
    return tuple(deeds)

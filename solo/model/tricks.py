"""The stunts that can be improvised anywhere, and the tags on terrain that they call for."""

from typing import Literal

from solo.board import Terrain
from solo.model.base import Record
from solo.model.powers import Power
from solo.model.terms import Test

Resistance = Literal["", "bulk", "mind"]
Audience = Literal["", "speaker", "follower", "beast"]


class Material(Record, frozen=True):
    """A tile with no tags of its own has this one if its name has one of `words`, or it is bare `terrain`."""

    id: str
    words: tuple[str, ...] = ()
    terrain: dict[Terrain, str] = {}  # Each with what it is then called.
    lack: str = ""  # What is missing where nothing has it: "nothing here that would burn".


class Trick(Record, frozen=True):
    """Its texts may use {actor}, {target}, {thing} and {wants}. With no `power` it has no target."""

    id: str
    text: str
    attempt: str
    test: Test
    harder: int = 0  # Added to the usual number.
    uses: str = ""  # A tag that something must have.
    by: Literal["actor", "target"] = "actor"  # Who must be next to that,
    within: int = 1  # or the target this near.
    items: tuple[str, ...] = ()  # Or one of these must be carried.
    spends: bool = False  # The item is used up, or the square becomes bare floor.
    helped_by: tuple[str, ...] = ()  # Items carried, or tags in the room.
    resisted_by: Resistance = ""
    power: Power | None = None
    leaps: bool = False  # The actor ends next to the target.
    gains: tuple[str, ...] = ()  # Conditions, for the actor.
    backfire: Power | None = None
    success: str = ""
    failure: str = ""
    verbs: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    phrases: tuple[str, ...] = ()
    audience: Audience = ""  # Whom it is for. A follower is a speaker who has others on its side.
    spares_friends: bool = False  # From the power's area.
    shakes: bool = False  # The target must check its morale.
    frees: bool = False  # The actor is out of any hold.

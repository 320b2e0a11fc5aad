"""All that it takes to go on with a game, as plain data."""

from solo.model.base import Record
from solo.model.commands import Command
from solo.model.terms import Level, Reactions
from solo.model.world import World


class Settings(Record, frozen=True):
    """`seed`, `rules`, `house`, `dice` and `manual` are read at the start, and live on in the world."""

    seed: int = 0
    rules: str = ""
    house: dict[str, str] = {}
    dice: dict[int, list[int]] = {}
    manual: bool = False
    reactions: Reactions = "smart"
    heroes: Level = "tactical"
    foes: Level = "tactical"
    habits: dict[str, str] = {}  # By the kind of question: "always", "never", or the answers allowed.


class Pending(Record, frozen=True):
    """A step that stopped to ask. It is played again from its start with each new answer."""

    command: Command | None = None  # None for a step that the game took by itself.
    answers: tuple[str, ...] = ()
    told: int = 0  # How many of its events the player has had.
    opening: bool = False  # The step is the start of the game.


class Snapshot(Record, frozen=True):
    """In mid-question, `world` is as it was before the pending step."""

    world: World
    settings: Settings
    pending: Pending | None = None

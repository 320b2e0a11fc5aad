"""What happened outside a fight, as data."""

from typing import Literal

from solo.model.events import Event


class StoryBegins(Event, tag="story-begins"):
    title: str
    intro: str


class SceneEntered(Event, tag="scene"):
    """`text` is the author's, as it read at that moment."""

    scene: str
    title: str
    text: tuple[str, ...]
    visits: int
    passing: bool = False  # On the way to somewhere else.


class StoryEnds(Event, tag="ending"):
    ending: str


class Deed(Event, tag="deed"):
    """Something the party did. `name` is what the target is called, or the words of a choice."""

    verb: str
    actor: str = ""
    target: str = ""
    name: str = ""
    using: str = ""


class CoinChange(Event, tag="coins"):
    change: int
    coins: int


class PartyChange(Event, tag="party"):
    hero: str
    name: str
    change: Literal["joined", "no-room", "left", "ai", "player"]


class LevelGained(Event, tag="level"):
    hero: str
    level: int
    hp: int  # Gained.


class OracleAnswer(Event, tag="oracle"):
    question: str
    chance: int  # Of a yes, in percent.
    roll: int
    answer: str  # "yes" or "no", perhaps with ", and" or ", but".
    twist: str = ""


class TableRoll(Event, tag="table"):
    table: str
    name: str
    roll: int
    text: str
    depth: int = 0  # How many rows led here.


class ClockSet(Event, tag="clock-set"):
    """A clock starts, from empty."""

    clock: str
    name: str
    size: int
    hidden: bool = False


class Note(Event, tag="note"):
    """A line for the journal: the player's own, or an author's."""

    text: str
    by: Literal["player", "story"] = "player"

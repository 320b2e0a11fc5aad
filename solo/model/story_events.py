"""What happened outside a fight, as data."""

from typing import Literal

from solo.model.events import Event


class StoryBegins(Event, tag="story-begins"):
    title: str
    intro: str


class SceneEntered(Event, tag="scene"):
    """`text` is the author's, as it read at that moment. It is empty for a place only passed through."""

    scene: str
    title: str
    text: tuple[str, ...]
    visits: int


class StoryEnds(Event, tag="ending"):
    ending: str


class Deed(Event, tag="deed"):
    """Something the party did. `name` is what the target is called, or the words of a choice."""

    verb: str
    actor: str = ""
    target: str = ""
    name: str = ""
    using: str = ""
    amount: int = 0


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


class FreeRoll(Event, tag="free-roll"):
    dice: str
    total: int
    faces: tuple[int, ...]


class Note(Event, tag="note"):
    """A line for the journal: the player's own, or an author's."""

    text: str
    by: Literal["player", "story"] = "player"

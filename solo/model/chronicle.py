"""What the open table remembers of a story that the player tells."""

from typing import Literal

from msgspec.structs import replace

from solo.model.base import Record
from solo.model.effects import Effect
from solo.model.events import Event
from solo.model.story import Person, Scene
from solo.model.story_events import Note
from solo.model.tables import RandomTable
from solo.model.terms import Pronoun

Kind = Literal["thread", "person", "place", "table"]
USUAL_TENSION = 2
MAX_TENSION = 5
SCENE = "Scene "  # Begins the title of each scene that the player opens.


class Listing(Record, frozen=True):
    """One entry of the player's lists. A vow is a thread with a `size`."""

    kind: Kind
    name: str
    notes: tuple[str, ...] = ()
    closed: str = ""  # In a word, how it ended.
    opened: int = 0  # The number of the scene in which it was listed,
    seen: int = 0  # and of the latest in which it came up.
    size: int = 0
    progress: int = 0
    pronoun: Pronoun = "they"
    creature: str = ""  # The stat block that a person fights with.
    traits: dict[str, str] = {}  # What was rolled for a person, by table.
    table: RandomTable | None = None


class Cost(Record, frozen=True):
    """What would turn a hero's failed test into a success."""

    hero: str
    text: str
    effect: Effect | None = None


class Chronicle(Record, frozen=True):
    entries: dict[str, Listing] = {}  # By "kind/id", in the order listed.
    tension: int = USUAL_TENSION
    number: int = 0  # Of the latest scene that the player opened.
    title: str = ""
    running: bool = False  # That scene has not been ended.
    fortune: int = 0  # What has gone well in it, less what has gone badly.
    at: str = ""  # The written scene in which it is played.
    place: str = ""  # The key of the listed place where it is set.
    people: dict[str, Person] = {}  # Those who are in it.
    opponents: tuple[str, ...] = ()  # The listed people in the fight that is on.
    cost: Cost | None = None  # On offer.
    dealt: dict[str, int] = {}  # How many rows each deck has given.

    def laid_over(self, scene: Scene) -> Scene:
        """A written scene, with the title and the people that the player has given it."""
        if not self.at or scene.id != self.at:
            return scene
        if self.number:
            scene = replace(scene, title=f"{SCENE}{self.number}: {self.title}", text=(), again=())
        return replace(scene, people=scene.people | self.people)


class News(Event, tag="chronicle"):
    """A result of one of the open table's procedures. `what` names its phrase, after "table."."""

    what: str
    name: str = ""
    text: str = ""
    figures: str = ""


class Told(Note, tag="told"):
    """A passage of the story, as the player wrote it."""

"""What a conversation remembers between lines, and how it is held."""

from msgspec import field

from solo.commands.english.nouns import Noun
from solo.model.base import Record, State
from solo.narration.memory import Memory as NarratorMemory
from solo.narration.text import Screen
from solo.narration.writer import Detail


class Presentation(Record, frozen=True):
    """The default suits a program: ids are exact, nothing asks to confirm and no turn ends unbidden."""

    terminal: bool = False
    screen: Screen = Screen()
    detail: Detail = "normal"
    menu: bool = False  # `new` opens a menu of other games.


class Pending(Record, frozen=True):
    """A line held back until the player says which of `choices` they meant, or, with none, "yes"."""

    line: str
    about: str  # The words that were unclear, or the warning.
    choices: tuple[Noun, ...] = ()
    settled: dict[str, str] = {}  # What has already been cleared up.
    exact: bool = False
    otherwise: str = ""  # What is written into the story on a "no".


class Memory(State):
    narrator: NarratorMemory = field(default_factory=NarratorMemory)
    mentioned: tuple[str, ...] = ()  # Ids for pronouns, the latest first.
    group: tuple[str, ...] = ()  # What "them" means: the ids that were last handled together.
    hero: str = ""  # Picked by name alone, to make the next move.
    previous: Pending | None = None  # For `again`.
    pending: Pending | None = None
    listed: tuple[str, ...] = ()  # The numbered moves on show.
    waiting: str = ""  # The rest of a line that a question interrupted.
    answered: str = ""  # The latest line, if it answered a question.
    cut_short: bool = False  # The latest turn ended by itself.
    free_rolls: int = 0  # Made with `roll`, so that each is new.
    warned: tuple[str, ...] = ()  # Heroes who were told that a fall could kill, and still are in danger.

"""An adventure as loaded, and the state of one being played.

Each `when` is the text of an `if`; the empty one always holds.
"""

from copy import copy
from typing import Literal

from solo.model.base import Record, Roster, State
from solo.model.commands import Question
from solo.model.country import Country
from solo.model.effects import Choice as Choice
from solo.model.effects import ClockSpec, Effect
from solo.model.encounter import Encounter
from solo.model.english import spaced
from solo.model.manners import Mind, SocialProfile
from solo.model.powers import Item
from solo.model.sheet import Recruit
from solo.model.terms import Outcome, Test

Roster.member = Recruit

BACK = "back"  # As a `goto` or a direction: the scene before this one.
SAY = "say "  # Begins a typed answer.
MAX_SCENES = 20_000
MAX_PARTY = 4

Treatment = Literal["question", "spare", "bind", "kill"]
FactKind = Literal[
    "flag", "item", "clock", "scene", "foe", "hero", "person", "party", "creature", "fight", "dice"
]


class Fact(Record, frozen=True):
    """What a name in an expression stands for: `alarm.full` is ("clock", "alarm", "full")."""

    kind: FactKind
    id: str
    aspect: str = ""
    type: Literal["", "number", "text"] = ""  # Of a flag that is only ever given one.


class OpenQuestion(Question, frozen=True):
    """Takes any text, after SAY. `answers` are for `playtest`, and are never to be shown."""

    answers: tuple[str, ...] = ()

    def accepts(self, answer: str) -> bool:
        return answer.startswith(SAY) or super().accepts(answer)


class Menu(Question, frozen=True):
    """An effect's nested choices. Each option is "choose ID", and has a label and other words for it."""

    labels: tuple[str, ...] = ()
    akas: tuple[tuple[str, ...], ...] = ()


class Passage(Record, frozen=True):
    text: str
    when: str = ""
    otherwise: str = ""


Prose = tuple[Passage, ...]


class Exit(Record, frozen=True):
    """It is there only `when`, and shut unless the party has `key` and `needs` holds, or has forced it."""

    to: str
    text: str = ""
    when: str = ""
    key: str = ""
    needs: str = ""
    locked: str = ""
    force: Test | None = None
    effect: Effect | None = None


class Thing(Record, frozen=True):
    id: str
    name: str = ""
    aka: tuple[str, ...] = ()
    text: Prose = ()
    when: str = ""
    item: str = ""  # What taking it gives; with none it is scenery.
    found: Effect | None = None  # When it is first examined.
    taken: Effect | None = None
    use: Choice | None = None
    accepts: dict[str, Choice] = {}  # By the item used on it.
    phrases: tuple[str, ...] = ()  # Lines that a player might type to use it.
    listed: bool = True  # If not, the scene's text has named it, and it is there only to be looked at.


class Person(Record, frozen=True):
    id: str
    name: str = ""
    aka: tuple[str, ...] = ()
    text: Prose = ()
    when: str = ""
    greeting: Prose = ()
    topics: dict[str, Choice] = {}
    shrug: str = ""  # The answer on any other topic.
    accepts: dict[str, Choice] = {}  # By the item given.
    sells: dict[str, int | None] = {}  # Item to price; None is the item's own.
    buys: bool = False
    manner: SocialProfile = SocialProfile()
    knows: dict[str, Choice] = {}  # Topics that are only words, and are never listed.


class Scene(Record, frozen=True):
    id: str
    title: str = ""
    text: Prose = ()
    again: Prose = ()  # In place of `text` on a return visit.
    safe: bool = False
    first: Effect | None = None
    enter: Effect | None = None
    exits: dict[str, Exit] = {}
    things: dict[str, Thing] = {}
    people: dict[str, Person] = {}
    choices: dict[str, Choice] = {}
    fight: Encounter | None = None
    fight_if: str = ""
    fight_again: bool = False
    foes_if: dict[str, str] = {}
    standoff: dict[str, Choice] = {}
    prisoners: dict[str, dict[Treatment, Effect]] = {}  # By foe, or "any".
    loot: tuple[str, ...] = ()
    ending: str = ""
    on_show: tuple[str, ...] = ()  # Items whose workings are told, beside any choice of the same id.
    advice: tuple[str, ...] = ()  # In one that was generated: the id of a sensible choice, and perhaps why.
    manner: SocialProfile = SocialProfile()  # Of its foes.
    sound: Prose = ()  # This and `smell` carry through an exit.
    smell: Prose = ()

    @property
    def called(self) -> str:
        return self.title or spaced(self.id).capitalize()


class Pick(Record, frozen=True):
    """A choice that a hero has earned by reaching a level, and not yet made."""

    hero: str
    level: int


class Adventure(Record, frozen=True):
    start: str
    scenes: dict[str, Scene]
    title: str = ""
    intro: str = ""
    party: tuple[Recruit, ...] = ()
    ai: tuple[str, ...] = ()  # Heroes whom the AI plays.
    picks: tuple[Pick, ...] = ()  # Still to be made by a party brought from elsewhere.
    coins: int = 0
    flags: dict[str, bool | int | str] = {}
    clocks: dict[str, ClockSpec] = {}
    effects: dict[str, Effect] = {}  # For `do`.
    uses: dict[str, Choice] = {}  # By the item, wherever it is carried.
    defeat: Effect | None = None  # After a lost fight that sends the story nowhere.
    open: bool = False  # The player tells the story: it has no ending, and the party may change at will.
    country: Country | None = None


class Annex(Record, frozen=True):
    """Scenes that were made in play, with what they name. They are there until the party leaves them."""

    scenes: dict[str, Scene]
    clocks: dict[str, ClockSpec] = {}
    items: dict[str, Item] = {}
    facts: dict[str, Fact] = {}
    defeat: Effect | None = None


class Place(Record, frozen=True):
    """What has happened in one scene."""

    visits: int = 0
    marks: tuple[str, ...] = ()  # Deeds, such as "tried/choice/climb" and "taken/lamp".
    floor: dict[str, int] = {}  # Items dropped or left as loot.
    outcome: Outcome | None = None  # Of the latest fight here.
    gone: tuple[str, ...] = ()  # Foes who will not be here for the next.


class Prisoner(Record, frozen=True):
    id: str
    questioned: bool = False


class StoryState(State):
    """Its dicts and tuples are replaced, never changed in place, so that a copy can be shallow."""

    scene: str | None = None
    stood: str = ""  # The latest scene where the party acted in peace.
    previous: str = ""  # The same, as of arriving here: where "back" is.
    refuge: str = ""  # The latest safe scene.
    places: dict[str, Place] = {}  # In the order first seen.
    marks: tuple[str, ...] = ()  # Deeds that belong to no one place.
    stage: Literal["idle", "fighting", "aftermath", "leaving", "ended"] = "idle"
    foes: Literal["unmet", "wary", "provoked", "passed"] = "unmet"  # This scene's, on this visit.
    looming: tuple[Recruit, ...] = ()  # Foes about to attack who are not the scene's own.
    improvised: bool = False  # The latest fight was against such foes alone.
    surprised: str = ""  # The side that the next fight catches unready.
    postponed: tuple[Effect, ...] = ()  # Until the fight is over.
    talking: str = ""  # The person whose topics are on offer by number.
    route: tuple[str, ...] = ()  # Scenes still to walk through.
    # These three bound what can happen with no word from the player.
    repeats: int = 0  # Fights, and returns to scenes already seen.
    chain: int = 0  # Effects.
    fired: dict[str, int] = {}  # Each trigger.
    said: dict[str, int] = {}  # How often each text with words that vary has been said.
    prisoners: tuple[Prisoner, ...] = ()
    minds: dict[str, Mind] = {}  # By person, or by scene for its foes.
    captured_at: str = ""  # The scene whose fight they were taken in.
    fates: dict[str, int] = {}  # How many foes met each: "thug.fled", and "foes.fled" for all.
    coins: int = 0
    picks: tuple[Pick, ...] = ()
    own_clocks: tuple[str, ...] = ()
    annex: Annex | None = None
    draws: int = 0  # The counter of the stream for oracles, tables and the player's rolls.

    def copy(self) -> "StoryState":
        return copy(self)

"""Everything that play changes."""

from copy import copy

from msgspec import field

from solo.dice import Stream
from solo.model.base import State
from solo.model.chronicle import Chronicle
from solo.model.creature import Creature
from solo.model.effects import Clock, Due, Flag
from solo.model.fight import FightState
from solo.model.season import Season
from solo.model.story import StoryState
from solo.model.terms import Outcome


class World(State):
    rules: str
    rolls: Stream  # Only the rules draw on it.
    house: dict[str, str] = {}
    creatures: dict[str, Creature] = {}  # The party, then everyone else in the latest fight.
    flags: dict[str, Flag] = {}
    clocks: dict[str, Clock] = {}
    due: tuple[Due, ...] = ()
    fight: FightState | None = None  # The latest, kept after it is over.
    outcome: Outcome | None = None
    goto: str = ""  # Where an effect has sent the story, until it gets there.
    ending: str = ""
    story: StoryState = field(default_factory=StoryState)
    chronicle: Chronicle = Chronicle()
    season: Season | None = None

    @property
    def party(self) -> list[Creature]:
        return [creature for creature in self.creatures.values() if creature.in_party]

    @property
    def in_fight(self) -> bool:
        return self.fight is not None and self.fight.round_state != "over"

    def copy(self) -> "World":
        """One that can be played on without touching this one."""
        other = copy(self)
        other.rolls = self.rolls.copy()
        other.creatures = {id: copy(creature) for id, creature in self.creatures.items()}
        other.flags = dict(self.flags)
        other.clocks = {id: copy(clock) for id, clock in self.clocks.items()}
        other.fight = self.fight.copy() if self.fight else None
        other.story = self.story.copy()
        other.season = self.season.copy() if self.season else None
        return other

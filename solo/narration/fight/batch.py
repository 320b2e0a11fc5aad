"""One batch of events as it is being told."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from solo.board import board_for
from solo.combat.core import Fight
from solo.model.creature import NOWHERE, Creature
from solo.model.effects import Clock
from solo.model.encounter import Stunt
from solo.model.events import Act, Attack, ConditionChange, Event, Move, Roll, Transition
from solo.narration.fight import beats
from solo.narration.fight.beats import Beat
from solo.narration.memory import Memory
from solo.narration.placeholders import Value
from solo.narration.text import Screen, Text
from solo.narration.writer import Writer
from solo.views import is_hidden


class Before(NamedTuple):
    """What there was before a command, which may end a fight and take all this out of the world."""

    cast: dict[str, Creature]
    clocks: dict[str, Clock]
    stunts: dict[str, Stunt]
    where: dict[str, str]


class EventBatch:
    """The events of one reply, and who stood where at each: the context holds only the final state."""

    def __init__(
        self, out: Writer, memory: Memory, screen: Screen, events: Sequence[Event], before: Before
    ) -> None:
        self.out = out
        self.memory = memory
        self.screen = screen
        self.events = events
        self.clocks = before.clocks | out.context.world.clocks
        self.stunts = before.stunts
        self.context = out.context
        self.catalog = out.context.catalog
        self.fight = out.context if isinstance(out.context, Fight) else None
        self.place = 0  # Of the event being told.
        self.beats: list[Beat] = []
        self.deed: Act | None = None  # The latest.
        self.last_attack: Attack | None = None
        self.announced = False  # Whether it was given a sentence of its own.
        self.resisted: Roll | None = None  # The first half of a contest.
        self.amount: Roll | None = None  # Of the damage or healing that comes next.
        self.opening_at: int | None = None  # The block at which a fight's opening starts.
        self.causes: dict[str, str] = {}  # What has just shaken each foe.
        self.nerve_roll: Roll | None = None
        self.side = ""  # Whose turn is being told,
        self.mover = ""  # and which of that side is acting.
        self.new_round = 0  # One that has begun, and has no heading yet.
        self.initiative: dict[str, Roll] = {}
        self.lucky: list[Roll] = []  # Of Luck, for heroes who start together.
        self.arrived: list[Creature] = []
        self.haul: Counter[str] = Counter()  # Items gained one after another, to be told together.
        self.told_early: Event | None = None  # As part of the sentence for the event before it.
        self.set_out = ""  # The square where the latest move began.
        self.over = False
        self.keyed = False  # The first map of a fight has a key to its symbols.
        self.map_due = False  # It shows how things ended up, so it follows all the prose.
        turns = (n for n, one in enumerate(events) if isinstance(one, Transition) and one.machine == "turn")
        self.last_turn = max(turns, default=-1)
        self.where: dict[str, str] = {}
        self.nerve: dict[str, str] = {id: creature.morale for id, creature in out.cast.items()}
        state = self.context.world.fight  # It outlasts its fight, until the story moves on.
        self.board = board_for(state.rows, state.legend) if state else None
        if self.board:
            placed = (one for one in out.cast.values() if one.at != NOWHERE)
            self.where = before.where | {one.id: self.board.name(one.at) for one in placed}
        self.unseen = {id for id, creature in out.cast.items() if creature.stats.unseen}
        for event in reversed(events):
            if isinstance(event, ConditionChange):
                self.follow_hiding(event, backwards=True)
            if isinstance(event, Move):
                self.where[event.actor] = event.origin
            elif isinstance(event, Transition) and event.machine == "morale":
                self.nerve[event.subject] = event.source

    def creature(self, id: str) -> Creature | None:
        return self.out.cast.get(id)

    def is_hero(self, id: str) -> bool:
        creature = self.creature(id)
        return creature is not None and creature.is_hero

    def in_party(self, id: str) -> bool:
        creature = self.creature(id)
        return creature is not None and creature.in_party

    def is_hidden(self, id: str) -> bool:
        """Whether it was hidden when the current event happened."""
        creature = self.creature(id)
        if creature is None or creature.is_hero or id not in self.unseen:
            return False
        return not creature.stats.unseen or is_hidden(self.context, creature)

    def follow_turns(self, event: Event) -> None:
        """Note who is acting. In a group turn only the deeds show it, and a reaction is no new turn."""
        starts = (
            isinstance(event, Act)
            or (isinstance(event, Move) and event.manner != "pushed")
            or (isinstance(event, Attack) and event.occasion == "action")
            or (isinstance(event, Roll) and event.purpose in ("morale", "death"))
        )
        actor = self.creature(getattr(event, "actor", "")) if starts else None
        if actor and self.side in ("", actor.side):
            self.mover = actor.id

    def follow_hiding(self, change: ConditionChange, backwards: bool = False) -> None:
        condition = self.catalog.conditions.get(change.condition)
        if condition and condition.hides:
            (self.unseen.add if change.gained != backwards else self.unseen.discard)(change.target)

    def nearby(self, offset: int) -> Event | None:
        """The event so many places on from the one being told, or back."""
        place = self.place + offset
        return self.events[place] if 0 <= place < len(self.events) else None

    def coming(self, count: int = 6) -> Sequence[Event]:
        return self.events[self.place + 1 : self.place + 1 + count]

    def say(self, key: str, who: str = "", aside: str = "", **values: Value | None) -> Beat:
        """A sentence about one creature that stands alone."""
        self.beats.append(Beat([key], (who,) if who else (), values, aside=aside, turn=self.mover))
        return self.beats[-1]

    def chorus(self, key: str, who: str, aside: str = "", **values: Value | None) -> None:
        """A sentence that merges with the same one about others. It is left out for a hidden foe."""
        if not self.is_hidden(who):
            self.say(key, who, aside, **values).kind = "chorus"

    def flush(self) -> Writer:
        """Write the beats so far, and return the reply for whatever is to follow them."""
        beats.write(self.out, self.beats)
        self.beats = []
        return self.out

    def show(self, text: Text) -> None:
        """Add whole blocks, set apart from the prose."""
        if text:
            self.flush().gap()
            self.out.add(text)
            self.out.gap()


Tellers = dict[object, Callable[[EventBatch, Any], None]]  # By event type, or by (type, purpose or machine).

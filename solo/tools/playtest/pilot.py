"""Playing a session one move at a time, where a whole fight is one move."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, NamedTuple

from solo.errors import Refusal
from solo.model.commands import Command
from solo.model.content import Content
from solo.model.events import Event, FightEnds, Say
from solo.model.story import SAY, Menu, OpenQuestion
from solo.model.story_events import SceneEntered
from solo.session import Session, Settings
from solo.session.snapshot import Snapshot

# How the party sets about a fight. A walkover is declared won, to see what lies beyond it.
Stance = Literal["win", "flee", "surrender", "lose", "walkover"]
STANCES: dict[str, Stance] = {"won": "win", "lost": "lose", "fled": "flee", "surrendered": "surrender"}
Luck = Literal["", "good", "bad"]

_ORDERS: dict[Stance, tuple[str, ...]] = {
    "win": ("auto",),
    "flee": ("flee", "end"),
    "surrender": ("surrender",),
    "lose": ("end",),
    "walkover": ("end",),
}
_LOADED: dict[Luck, dict[int, int]] = {"": {}, "good": {20: 20, 100: 1}, "bad": {20: 1, 100: 100}}
_DICE_LOADED = 6
_WRONG_ANSWER = "no idea"
_LONGEST_TALK = 200  # Answers in one move.
_LONGEST_FIGHT = 100  # Rounds. Then the party gives up.


class Move(NamedTuple):
    """A command in a scene, or with none the stance for a fight. `luck` loads the dice of its tests."""

    command: Command | None = None
    stance: Stance = "win"
    luck: Luck = ""
    answers: tuple[str, ...] = ()  # To the story's first questions.


class Trail(NamedTuple):
    """The moves so far, latest first. Branches share what they have in common."""

    move: Move
    before: "Trail | None"


class Bookmark(NamedTuple):
    snapshot: Snapshot
    trail: Trail | None


@contextmanager
def loaded_dice(session: Session, luck: Luck) -> Iterator[None]:
    session.world.rolls.forced = {sides: [face] * _DICE_LOADED for sides, face in _LOADED[luck].items()}
    try:
        yield
    finally:
        session.world.rolls.forced = {}


class Pilot:
    """`said` holds the commands and answers of the latest move, and `events` what came of them."""

    def __init__(self, session: Session, trail: Trail | None = None) -> None:
        self.session = session
        self.trail = trail
        self.said: list[Command | str] = []
        self.events: list[Event] = []
        self.forks: list[tuple[str, Move]] = []  # The latest move with each other answer, and its name.
        self._move = Move()
        self._opening = False
        self._given: list[str] = []
        self._declines = False  # Takes no counter or reroll, which might win a fight that is not to be won.

    @classmethod
    def start(cls, content: Content, settings: Settings) -> "Pilot":
        pilot = cls(Session.start(content, settings))
        pilot.events += pilot.session.begin()
        pilot._opening = True
        pilot._answer()
        pilot._opening = False
        return pilot

    @classmethod
    def resume(cls, content: Content, bookmark: Bookmark) -> "Pilot":
        return cls(Session.restore(content, bookmark.snapshot), bookmark.trail)

    def bookmark(self) -> Bookmark:
        return Bookmark(self.session.snapshot(), self.trail)

    @property
    def scene(self) -> str:
        return self.session.world.story.scene or ""

    @property
    def moves(self) -> list[Move]:
        moves, trail = [], self.trail
        while trail:
            moves.append(trail.move)
            trail = trail.before
        return moves[::-1]

    @property
    def outcome(self) -> str:
        """Of the first fight that the latest move ended."""
        return next((event.outcome for event in self.events if isinstance(event, FightEnds)), "")

    def prose(self) -> Iterator[str]:
        """The author's words that the latest move brought."""
        for event in self.events:
            if isinstance(event, Say | SceneEntered):
                yield event.text if isinstance(event, Say) else " ".join(event.text)

    def play(self, move: Move) -> None:
        """Raises Refusal if the move does not fit the moment."""
        self.said, self.events, self._declines = [], [], move.stance in ("lose", "flee")
        self.forks, self._move, self._given = [], move, []
        if self.session.mode != ("scene" if move.command else "fight"):
            raise Refusal("The game is not where that move was made.")
        if move.command:
            with loaded_dice(self.session, move.luck):
                self._order(move.command)
        else:
            self._fight(move.stance)
        self.trail = Trail(move, self.trail)

    def _fight(self, stance: Stance) -> None:
        self._answer()
        while not self.outcome and (fight := self.session.world.fight):
            if stance == "walkover":
                fight.verdict = "won"
            verbs = _ORDERS["surrender" if fight.round > _LONGEST_FIGHT else stance]
            if not any(self._try_order(verb) for verb in verbs):
                raise Refusal("The fight waits for nobody.")

    def _try_order(self, verb: str) -> bool:
        heroes = [hero.id for hero in self.session.world.party if hero.fighting] if verb == "flee" else [""]
        for hero in heroes:
            try:
                self._order(Command(verb, hero))
            except Refusal:
                continue
            return True
        return False

    def _order(self, command: Command) -> None:
        self.events += self.session.perform(command)
        self.said.append(command)
        self._answer()

    def _answer(self) -> None:
        while question := self.session.question:
            answer = question.free if self._declines else question.best
            if isinstance(question, Menu | OpenQuestion):
                answer = self._reply_to(question)
            self.said.append(answer)
            self.events += self.session.answer(answer)

    def _reply_to(self, question: Menu | OpenQuestion) -> str:
        """The move's own answer, or else the one given least so far, so that a menu that loops is left."""
        options = [option.id for option in question.options]
        if isinstance(question, OpenQuestion):
            options = [SAY + word for word in (*question.answers, _WRONG_ANSWER)]
        given, planned = self._given, self._move.answers
        if len(given) > _LONGEST_TALK:
            raise Refusal("The questions never end.")
        if len(given) < len(planned) and planned[len(given)] in options:
            answer = planned[len(given)]
        else:
            # The opening is no move and so has no forks. Its answers vary with the seed instead.
            turn = self.session.settings.seed % len(options) if self._opening else 0
            answer = min(options[turn:] + options[:turn], key=given.count)
            self.forks += [
                (f"{question.about}/{options}/{other}", self._move._replace(answers=(*given, other)))
                for other in options
                if other != answer and other not in given
            ]
        given.append(answer)
        return answer

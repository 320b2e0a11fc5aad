"""The view structs. `--view` prints them as they are, so their field names are public."""

from msgspec import Struct

from solo.board import Board, Tile, board_for
from solo.model.effects import TickCause
from solo.model.terms import HEROES, Life, Morale


class ClockView(Struct, frozen=True):
    id: str
    name: str
    filled: int
    size: int
    full: bool
    ticks_on: tuple[TickCause, ...]
    threat: str  # What happens when it fills; empty if that is secret.
    pressing: bool  # It can tick in the fight that is on.


class Nerve(Struct, frozen=True):
    """A foe's morale, and the triggers that it has not yet met."""

    score: int
    break_chance: float  # Once shaken.
    leader: str | None  # Whose fall would shake it.
    losses: int | None  # How many more of its side must be out of the fight to shake it.
    wound: bool  # Whether losing half its hit points would, as things stand.
    triggers: tuple[str, ...]  # All that would, in words, the nearest first.


class Reach(Struct, frozen=True):
    """Where a hero can move, and which foes they can attack."""

    squares: tuple[str, ...]
    melee: tuple[str, ...]
    after_move: tuple[str, ...]
    ranged: tuple[str, ...]


class Resources(Struct, frozen=True):
    """What a hero has to spend. `luck` is None under rules that have none."""

    luck: int | None
    mana: int
    max_mana: int
    hit_dice: int
    max_hit_dice: int
    items: dict[str, int]  # By name.


class CreatureView(Struct):
    """A foe has no `hp`, `max_hp` or `resources`: only its `health` shows."""

    id: str
    name: str  # "thug 2"
    called: str  # "the second thug"
    kind: str  # "thug"
    side: str
    life: Life
    morale: Morale
    health: str
    conditions: tuple[str, ...]  # In words, with anything else that is out of the ordinary.
    leader: bool
    size: int  # Squares across; `at` is the top left one.
    hp: int | None = None
    max_hp: int | None = None
    resources: Resources | None = None
    notes: tuple[str, ...] = ()  # How the roster words all this. Filled in only for `--view`.
    # The rest is set only in a fight.
    label: str = ""
    present: bool = False  # Alive and on the field.
    at: str | None = None
    facing: str | None = None
    plan: str = ""  # What a foe looks about to do,
    target: str | None = None  # and to whom.
    nerve: Nerve | None = None
    actions_left: tuple[str, ...] | None = None  # None unless it is this hero's turn.
    reach: Reach | None = None
    bands: dict[str, str] = {}  # With no map: how far each foe is from this hero,
    engaged: tuple[str, ...] = ()  # and those in melee with them, earliest first.

    @property
    def is_hero(self) -> bool:
        """Allies count too."""
        return self.side == HEROES

    @property
    def fighting(self) -> bool:
        return self.life == "up" and self.morale not in ("fled", "surrendered")


class Feature(Struct, frozen=True):
    """A "trap", an "object", a "dropped" weapon or a "stunt"."""

    kind: str
    id: str
    name: str
    at: str | None
    text: str = ""


class Turn(Struct, frozen=True):
    """`actor` is None in a group turn, and both are None between turns or if the mover is hidden."""

    side: str | None = None
    actor: str | None = None
    extra: bool = False
    heroes: tuple[str, ...] = ()  # Those whom the player has to move.


class FightView(Struct):
    """`map` is empty in a fight played by bands of distance."""

    round: int = 0
    turn: Turn = Turn()
    goal: str = ""
    map: tuple[str, ...] = ()
    legend: dict[str, Tile] = {}
    creatures: dict[str, CreatureView] = {}
    features: tuple[Feature, ...] = ()
    clocks: tuple[ClockView, ...] = ()

    @property
    def board(self) -> Board:
        return board_for(self.map, self.legend)

    @property
    def present(self) -> list[CreatureView]:
        """Those alive and on the field, heroes first."""
        return sorted((c for c in self.creatures.values() if c.present), key=lambda c: not c.is_hero)

    def square(self, creature: CreatureView) -> int:
        return self.board.square(creature.at or "") or 0

    def distance(self, one: CreatureView, other: CreatureView) -> int:
        return self.board.distance(self.square(one), self.square(other), one.size, other.size)


class TestView(Struct, frozen=True):
    """A test as the best-placed hero would take it."""

    hero: str
    skill: str
    against: int
    chance: float


class ExitView(Struct, frozen=True):
    direction: str
    name: str  # The title of a place already seen; else the author's words for the way, if any.
    seen: bool
    barrier: str  # "locked", "shut", "no way yet" or "".
    force: TestView | None


class ChoiceView(Struct, frozen=True):
    """Something to pick by number. `kind` is its verb: "choose", "fight", "ask" or "train"."""

    number: int
    kind: str
    id: str
    text: str
    group: str  # The person asked, or the hero who trains.
    level: int  # That the training is for.
    test: TestView | None
    tried: bool
    line: str


class Entry(Struct, frozen=True):
    """Someone or something in a scene."""

    id: str
    name: str
    count: int = 1


class SceneView(Struct):
    """While there are `foes`, no people or things are listed."""

    id: str
    title: str
    text: tuple[str, ...]
    choices: tuple[ChoiceView, ...]
    prisoners: tuple[Entry, ...]
    can_question: bool  # A prisoner has not yet been questioned.
    rest_here: bool = False  # The place is safe, and someone needs a long rest.
    foes: tuple[Entry, ...] = ()
    allies: tuple[Entry, ...] = ()  # Those who would fight on the party's side.
    people: tuple[Entry, ...] = ()
    things: tuple[Entry, ...] = ()
    ground: tuple[Entry, ...] = ()
    exits: tuple[ExitView, ...] = ()


class Move(Struct):
    """A line that would be accepted now: a command, or an answer to the question."""

    line: str
    label: str
    verb: str = ""
    actor: str | None = None
    target: str | None = None
    chance: float | None = None
    damage: float | None = None  # The mean, with misses counted.
    odds: str = ""  # The chance in words.
    cost: str = ""
    risk: str = ""
    suggested: bool = False


class QuestionView(Struct, frozen=True):
    kind: str
    prompt: str
    actor: str | None
    answers: tuple[Move, ...]
    squares: tuple[str, ...]  # Each can be answered with `move SQUARE`.
    free: bool = False  # Any text will do, as `say TEXT`.


class View(FightView, kw_only=True):
    """All that a front end needs to draw the moment. Outside a fight, `creatures` is the party."""

    mode: str
    title: str
    rules: str
    party: tuple[str, ...]
    coins: int
    scene: SceneView | None
    question: QuestionView | None
    moves: tuple[Move, ...]
    morale_note: str  # What would shake the foes, in a sentence.
    outcome: str | None
    ending: str | None

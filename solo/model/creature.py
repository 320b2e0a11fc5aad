"""A creature in play."""

from solo.model.base import Record, State
from solo.model.sheet import Sheet
from solo.model.stats import Stats
from solo.model.terms import HEROES, Life, Morale, Zone

NOWHERE = -1
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth")


class ActiveCondition(Record, frozen=True):
    """A condition on a creature. `turns` is 0 when it is not timed."""

    turns: int = 0
    source: str = ""
    spell: str = ""  # The source's sustained spell that holds it.


class _Equipped:
    """The table gives each creature its kit. That is no field of the struct, so it is never saved."""

    __slots__ = ("stats",)
    stats: Stats


class Creature(State, _Equipped, eq=False):
    """Its dicts and tuples are replaced, never changed in place, so that a copy can be shallow."""

    id: str
    sheet: Sheet
    side: str
    hp: int
    life: Life = "up"  # Only the life machine sets this,
    morale: Morale = "steady"  # and only the morale machine this.
    number: int = 0  # Its place among namesakes, from 1; 0 if it has none.
    in_party: bool = False
    automatic: bool = False  # A hero whom the AI plays.

    # Carried from fight to fight.
    mana: int = 0
    luck: int = 0
    max_luck: int = 0
    hit_dice: int = 0
    conditions: dict[str, ActiveCondition] = {}
    items: dict[str, int] = {}
    used: dict[str, int] = {}  # Uses of limited powers since the last long rest.
    lucky: bool = False  # Has paid Luck to be Favored on its next d20.
    falls: int = 0
    recoveries_used: int = 0
    out_for: int = 0  # Hours until it wakes unaided.

    # For one fight.
    at: int = NOWHERE
    altitude: int = 0  # Squares above the ground.
    falling: int = 0  # The feet of a fall that is under way,
    fallen_for: int = 0  # and the rounds it has taken so far.
    zone: Zone = "frontline"
    held: str | None = None  # The weapon in hand; "" for none; None until it first shows one.
    unloaded: bool = False
    lost: tuple[str, ...] = ()  # Weapons it has let go of,
    dropped: int = NOWHERE  # and where they lie.
    engaged: tuple[str, ...] = ()  # Enemies in melee with it, earliest first.
    sustaining: str = ""
    sustained_in: int = 0  # The round.
    readied: tuple[str, ...] = ()  # Trigger, verb and what it uses.
    triggers: tuple[str, ...] = ()  # Morale triggers already met.
    rallied: bool = False
    searched: bool = False
    phase: int = 0
    surprised: bool = False
    vanished: tuple[int, ...] = ()  # The square and the round in which it was last seen to hide.
    reason: str = ""  # Why the AI made its last move.

    # For one turn.
    actions: int = 0
    minor: int = 0  # Free or bonus actions.
    reactions: int = 0  # Quick actions or reactions.
    movement: int = 0  # Squares.
    stride: int = 0  # The state of the ruleset's pace.
    run_up: int = 0  # Squares moved.
    withdrawn: bool = False
    done: bool = False

    @property
    def is_hero(self) -> bool:
        return self.side == HEROES

    @property
    def fighting(self) -> bool:
        """Up, and neither gone nor given up."""
        return self.life == "up" and self.morale not in {"fled", "surrendered"}

    @property
    def called(self) -> str:
        """ "Brea", "the orc" or "the second thug"."""
        name = self.sheet.name
        proper = not name[:1].islower() or name.startswith("the ")
        if self.number and (proper or self.number > len(_ORDINALS)):
            return f"{name} {self.number}"
        if self.number:
            return f"the {_ORDINALS[self.number - 1]} {name}"
        return name if proper else f"the {name}"

    @property
    def all_conditions(self) -> list[str]:
        """Its conditions, with those that follow from being down."""
        implied = {"staggered": ["staggered", "incapacitated"], "deadish": ["incapacitated"]}
        return list(dict.fromkeys([*implied.get(self.life, []), *self.conditions]))

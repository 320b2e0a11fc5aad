"""What a sheet comes to once its conditions, feats and items are counted. Derived, never saved."""

from solo.dice import Dice
from solo.model.base import Record
from solo.model.effects import Effect
from solo.model.powers import Power
from solo.model.sheet import Temperament
from solo.model.terms import Rank
from solo.model.traits import Ban, BonusKind, Moment, RollKind

# Named terms of a sum, as `why` shows them: (("might", 3), ("trained", 2)).
Parts = tuple[tuple[str, int], ...]


class Portion(Record, frozen=True, cache_hash=True):
    """One part of a power's damage. Wards, marks and armor count only against the main one."""

    dice: Dice
    type: str
    main: bool = False
    force: Parts = ()  # Added to the dice.
    halved_by: str = ""  # The condition of its user's that halves it, if there is one.
    meets_armor: bool = False


class Protection(Record, frozen=True, cache_hash=True):
    """All that decides how much of a wound gets through to a creature."""

    armor: int  # 0 where the rules do not let it absorb damage.
    taken: Parts  # Added to a power's damage.
    immune: frozenset[str]
    resist: frozenset[str]
    vulnerable: frozenset[str]


class PowerStats(Record, frozen=True, eq=False):
    """A power in one creature's hands."""

    id: str
    power: Power
    reach: int  # How far it can be aimed, melee or not.
    ranged: bool
    held: bool  # It takes a weapon in hand.
    rank: Rank
    accuracy: Parts
    to_hit: int  # The sum of `accuracy`.
    die: int  # The sides of a second die rolled with the d20, or 0.
    dice: Dice | None  # Its damage dice.
    portions: tuple[Portion, ...]
    force: Parts  # Added to its damage or healing.
    added: int  # The sum of `force`.
    mean: float  # Its mean damage on a hit.


class Stats(Record, frozen=True, eq=False):
    """Stats are shared, and are told apart by identity, so they make cheap keys."""

    span: int
    speed: int
    armor: int
    ac: int
    aptitudes: dict[str, Rank]
    weapons: dict[str, PowerStats]  # Attacks, by id.
    powers: dict[str, PowerStats]  # Spells and abilities, by id.
    items: dict[str, PowerStats]  # The uses of carried items, by the item's id.
    melee: PowerStats | None  # The best of each kind that costs nothing to use.
    shot: PowerStats | None
    threat: int  # The reach within which it may strike at one who leaves, or 0.
    menace: float  # A rough figure for the damage it does in a turn.
    guards: dict[str, Parts]  # What it adds to each defence that the ruleset has it roll.
    favored: dict[RollKind, str]  # Each with its cause.
    hindered: dict[RollKind, str]
    bonus: dict[BonusKind, Parts]
    forbids: dict[Ban, str]
    grants: tuple[str, ...]  # Named modifiers.
    unseen: bool
    draws_strikes: bool
    resist: frozenset[str]
    protection: Protection
    temperament: Temperament
    when: dict[Moment, tuple[tuple[str, Effect], ...]]  # Each with its feat, item or condition, or "".

    @property
    def arms(self) -> list[PowerStats]:
        """Its attacks, spells and abilities."""
        return list((self.weapons | self.powers).values())

    def power(self, id: str) -> PowerStats | None:
        """The attack, spell or item of this id."""
        return self.weapons.get(id) or self.powers.get(id) or self.items.get(id)

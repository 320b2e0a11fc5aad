"""What a ruleset must provide, with the common ground as its defaults."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from msgspec import Struct

from solo.board.paths import Pace
from solo.combat import life
from solo.combat.context import Context
from solo.combat.costs import ACTION, NOTHING, Cost
from solo.combat.fight import Fight
from solo.combat.stats import work_out_stats
from solo.model.content import Catalog
from solo.model.creature import Creature
from solo.model.events import Occasion, Result
from solo.model.fight import Turn
from solo.model.powers import Power
from solo.model.stats import Parts, PowerStats, Stats
from solo.model.terms import Attribute, Rank
from solo.model.traits import Grant

if TYPE_CHECKING:
    from solo.combat.actions.base import Action
    from solo.combat.checks import Check

_REMEMBERED_STATS = 2000


class Switch(NamedTuple):
    """A house rule. The first value is the default."""

    text: str
    values: tuple[str, ...] = ("false", "true")


class Odds(NamedTuple):
    """An attack's or a test's exact chances, before any Luck."""

    success: float
    critical: float = 0.0
    needs: int | None = None  # The least total that succeeds, where one number settles it.
    damage: float = 0.0  # Expected, misses counted, without the floor at 0.


class Comeback(Struct, gc=False):
    """An attack on someone who may hit back. Hits are expected ones, with a critical counted double."""

    hits: float  # By the attacker.
    chance: float  # That the reaction is spent.
    returned: float  # Hits on the attacker,
    damage: float  # and what each would do.


class Ruleset(ABC):
    name: ClassVar[str]
    summary: ClassVar[str]
    switches: ClassVar[dict[str, Switch]]
    actions: ClassVar[dict[str, "Action[Any]"]]
    # What each deed costs, where that is not one action. Keys are verbs, and "quick" and "door".
    costs: ClassVar[dict[str, Cost]]
    # The words for actions, minor actions and reactions.
    budget_words: ClassVar[tuple[str, str, str]]
    # What to do here in place of another ruleset's verb or answer.
    pointers: ClassVar[dict[str, str]]
    # This ruleset's own word for a shared verb.
    verb_names: ClassVar[dict[str, str]] = {}
    actions_a_turn: ClassVar[int] = 1
    lying_down: ClassVar[int] = 0  # Its cost in squares.
    helps_from_afar: ClassVar[bool] = True
    reactions_by_round: ClassVar[bool] = False  # They come back as the round starts, not as the turn does.
    rewards_waiting: ClassVar[bool] = False  # Answering a blow can pay better than striking one.
    armor_absorbs: ClassVar[bool] = True
    doubles_dice: ClassVar[bool] = False  # A critical rolls the dice twice, rather than doubling the total.

    def __init__(self, house: Mapping[str, str], catalog: Catalog) -> None:
        self.house = {name: house.get(name, switch.values[0]) for name, switch in self.switches.items()}
        self.catalog = catalog
        self.pace = Pace()
        self.has_luck = False
        self.gridless = False
        self._stats: dict[tuple[object, ...], tuple[object, Stats]] = {}

    def stats_for(self, creature: Creature) -> Stats:
        key = (
            id(creature.sheet), creature.side, creature.in_party, creature.phase,
            creature.life in ("up", "dead"), *creature.conditions, None, *creature.items, creature.lost,
        )  # fmt: skip
        known = self._stats.get(key)
        if known is None:
            if len(self._stats) > _REMEMBERED_STATS:
                self._stats.clear()
            # Keeping the sheet keeps its id from being reused.
            known = self._stats[key] = (creature.sheet, work_out_stats(self, creature))
        return known[1]

    # The order of play

    @abstractmethod
    def order(self, fight: Fight) -> tuple[tuple[Turn, ...], tuple[Turn, ...]]:
        """The turns of round 1, and of every later round."""

    def turn_of(self, creature: Creature) -> Turn:
        return Turn(creature.side, creature.id)

    def start_round(self, fight: Fight) -> None:  # noqa: B027
        """Called before its first turn."""

    @abstractmethod
    def refresh(self, creature: Creature) -> None:
        """Give back the actions of a turn."""

    # The action budget

    def power_cost(self, creature: Creature, weapon: PowerStats) -> Cost:
        """Of using an attack, spell or item, with whatever it takes to get it in hand."""
        return self.costs["quick"] if weapon.power.quick else ACTION

    def payable(self, creature: Creature, cost: Cost) -> Cost | None:
        """What it would in fact pay, or None if it cannot. An action can stand in for a minor one."""
        if cost.minor > creature.minor:
            cost = Cost(
                cost.actions + cost.minor - creature.minor, creature.minor, cost.reactions, cost.moves
            )
        if cost.actions > creature.actions or cost.reactions > creature.reactions:
            return None
        if cost.moves and cost.moves * creature.stats.speed > creature.movement:
            return None
        forbids = creature.stats.forbids
        if forbids and (
            (cost.reactions and "react" in forbids) or ((cost.actions or cost.minor) and "act" in forbids)
        ):
            return None
        return cost

    def pay(self, creature: Creature, cost: Cost) -> None:
        (self.payable(creature, cost) or NOTHING).charge(creature)

    def cost_label(self, cost: Cost) -> str:
        counts = (cost.actions, cost.minor, cost.reactions, cost.moves)
        return " + ".join(
            word for word, count in zip((*self.budget_words, "move"), counts, strict=True) if count
        )

    def shortfall(self, creature: Creature, cost: Cost) -> str:
        """Why it cannot pay."""
        lacking = self.budget_words[2 if cost.reactions > creature.reactions else 0]
        if cost.actions + cost.minor > 1:
            return f"That costs {self.cost_label(cost)}, which is more than {creature.called} has left."
        return f"{creature.called} has no {lacking} left."

    @abstractmethod
    def budget(self, creature: Creature) -> list[str]:
        """What it has left, in this ruleset's words."""

    # Numbers

    @abstractmethod
    def accuracy(
        self, creature: Creature, power: Power, rank: Rank, attribute: Attribute
    ) -> tuple[Parts, int]:
        """What is added to an attack's d20, and the sides of any second die."""

    @abstractmethod
    def aptitude(self, rank: Rank) -> tuple[Parts, int]:
        """The same for a skill test, leaving out the attribute."""

    def damage_bonus(self, rank: Rank) -> Parts:
        return ()

    def guards(self, creature: Creature, aptitudes: dict[str, Rank]) -> dict[str, Parts]:
        """What it adds to each defence that it rolls."""
        return {}

    def speed(self, squares: int) -> int:
        return squares

    def shot_range(self, squares: int) -> int:
        return squares

    def spell_ban(self, creature: Creature, power: Power) -> str | None:
        """Why these rules do not let it cast this, if they do not."""
        return None

    @staticmethod
    @abstractmethod
    def judge(natural: int, second: int, spare: int, keen: bool) -> Result:
        """A roll's result, from its d20, its second die, and its total less what it needs."""

    # Attacks

    @abstractmethod
    def odds(
        self,
        fight: Fight,
        attacker: Creature,
        target: Creature,
        weapon: PowerStats,
        at: int,
        occasion: Occasion,
    ) -> Odds:
        """The chances of a hit if the attacker stood on `at`, damage left out."""

    @abstractmethod
    def resolve(
        self, fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, occasion: Occasion
    ) -> None:
        """Roll one attack, with its reactions, and land it or miss."""

    def contest(self, check: "Check", opposing: "Check") -> "tuple[Check, Check | None]":
        """Who rolls when one creature tests itself against another: both, unless the second is None."""
        return check, opposing

    def follow_ups(self, attacker: Creature, weapon: PowerStats) -> tuple[str, ...]:
        """The further attacks that come with this one."""
        return weapon.power.then

    def threat(self, melee: PowerStats, grants: frozenset[Grant]) -> int:
        """The reach within which one so armed may strike a mover who leaves it."""
        return melee.reach

    def threatens(self, enemy: Creature, creature: Creature) -> bool:
        """Whether the creature has to reckon with this enemy, when it moves or shoots within its reach."""
        return True

    def reaction_price(self, fight: Fight, creature: Creature) -> float:
        """What its reaction is worth if kept for something else, in hit points."""
        return 0.0

    def comeback(
        self, fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, at: int, odds: Odds
    ) -> Comeback | None:
        """What the target could make of this attack if it had its reaction, for the AI to weigh."""
        return None

    def front(self, fight: Fight, creature: Creature) -> Creature | None:
        """The enemy it is facing, where the rules give it a front."""
        return None

    def advantage_squares(self, fight: Fight, attacker: Creature, target: Creature) -> int:
        """Squares beside the target that are worth more than the rest: a flank, or a back."""
        return 0

    def positions_changed(self, fight: Fight, mover: Creature) -> None:  # noqa: B027
        """Someone has moved, arrived, fallen or left."""

    def allows(self, fight: Fight, actor: Creature, deed: str, weapon: PowerStats | None = None) -> bool:
        """Let others react to a deed ("attack", "cast", "tinker" or "moved"). False if they foil it."""
        return True

    # At 0 HP

    def fall(self, context: Context, creature: Creature) -> None:
        life.DRIVER.fire("stagger" if creature.is_hero else "die", context, creature)

    def reserve(self, creature: Creature) -> float:
        """Roughly what its chances of getting up again are worth, in hit points, for the AI to weigh."""
        return 0.0

    def while_down(self, fight: Fight, creature: Creature) -> None:
        """At the start of a fallen creature's turn."""
        life.roll_against_death(fight, creature)

"""The types that all rules are written against. Each refers to the others, so they share a file.

A rule is a function of a `Context`, or of a `Fight` if it needs the board. It asks the `Ruleset` for whatever
differs between rulesets, and the `Host` for choices. An `Action` is a rule that a creature can choose.
"""

from abc import abstractmethod
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, TypeVar

from solo.combat.costs import ACTION, NOTHING, Cost, Prices
from solo.combat.field import Field
from solo.combat.odds import Check, Comeback, Judge, Odds
from solo.combat.space import Space
from solo.combat.wording import Wording
from solo.dice import Dice
from solo.errors import Refusal
from solo.model.commands import Command, Question
from solo.model.content import Catalog
from solo.model.creature import NOWHERE, Creature
from solo.model.effects import Due
from solo.model.english import capital
from solo.model.events import Event, Occasion, Roll
from solo.model.fight import Turn
from solo.model.powers import Power
from solo.model.stats import Parts, PowerStats, Stats
from solo.model.terms import Attribute, Rank
from solo.model.traits import Triggers
from solo.model.world import World

Plan = TypeVar("Plan")
Target = Literal["", "enemy", "ally", "creature", "square", "any", "name"]
Words = tuple[str, ...]
Rolled = Literal["", "d20", "amount"]  # What an action rolls first. An amount is damage or healing.


class Context:
    """What the rules need in or out of a fight. `Fight` adds the board, and fills in the hooks."""

    def __init__(self, world: World, rules: "Ruleset", host: "Host", events: list[Event]) -> None:
        self.world = world
        self.rules = rules
        self.host = host
        self.events = events
        self.emit: Callable[[Event], None] = events.append
        self.catalog = rules.catalog
        self.creatures = world.creatures
        self.rolls = world.rolls
        self.house_rules: Triggers = {}  # The encounter's.
        self.house_moments = set(self.catalog.when)  # At which those or the adventure's fire.
        if fight := world.fight:
            rules.choose_space(fight.on_grid)
        for creature in world.creatures.values():
            creature.stats = rules.stats_for(creature)

    @property
    def round(self) -> int:
        return 0

    def ask(self, question: Question) -> str:
        return self.host.answer(self, question)

    def refit(self, creature: Creature) -> None:
        """Call after changing a creature's sheet, conditions or which items it has."""
        creature.stats = self.rules.stats_for(creature)

    def square_of(self, creature: Creature) -> str:
        return ""

    def stir(self) -> None:
        """Something happened that keeps a fight from stalemate."""


class Fight(Context, Field):
    """A context with a board, and turns."""

    def __init__(self, world: World, rules: "Ruleset", host: "Host", events: list[Event]) -> None:
        Context.__init__(self, world, rules, host, events)
        assert world.fight is not None
        Field.__init__(self, world.fight, world.creatures)
        self.house_rules = self.state.when
        self.house_moments.update(self.house_rules)
        # Whether anyone has had a condition that depends on where another stands.
        self.holds = False
        for creature in self.creatures.values():
            if creature.conditions:
                self._note_holds(creature)
        self.active = self.whose_turn() if self.state.turn_state == "acting" else []

    def _note_holds(self, creature: Creature) -> None:
        for id in creature.conditions:
            if id in self.catalog.conditions and "parted" in self.catalog.conditions[id].ends:
                self.holds = True

    def whose_turn(self) -> list[Creature]:
        turn = self.state.turn
        if turn.actor:
            return [self.creatures[turn.actor]]
        return [creature for creature in self.side(turn.side) if creature.life != "dead"]

    @property
    def round(self) -> int:
        return self.state.round

    def refit(self, creature: Creature) -> None:
        speed, could_act = creature.stats.speed, creature.can_act
        super().refit(creature)
        if creature.can_act != could_act and creature.fighting and creature.at != NOWHERE:
            self.rules.positions_changed(self, creature)
        self._note_holds(creature)
        if creature.stats.speed != speed and creature in self.active:
            creature.movement = max(0, creature.movement + creature.stats.speed - speed)

    def square_of(self, creature: Creature) -> str:
        return "" if creature.at == NOWHERE else self.board.name(creature.at)

    def stir(self) -> None:
        self.state.eventful_round = self.state.round

    def square_named(self, name: str) -> int | None:
        """A square that content names. None if it is off the board, or the space has no squares."""
        return self.board.square(self.rules.space.shown(name))


def open_context(world: World, rules: "Ruleset", host: "Host", events: list[Event]) -> Context:
    """A Fight while one is on, and a plain Context otherwise."""
    return (Fight if world.in_fight else Context)(world, rules, host, events)


class Host(Protocol):
    """Whoever makes the choices that the rules leave open."""

    def waits_for(self, fight: Fight, creature: Creature) -> bool:
        """Whether a player, not the AI, takes this creature's turn."""

    def plan(self, fight: Fight, creatures: list[Creature]) -> tuple[Command, ...]:
        """What these creatures do next. It ends their turn by planning nothing."""

    def answer(self, context: Context, question: Question) -> str:
        """The id of one of the question's options."""

    def apply(self, context: Context, due: Due) -> None:
        """Carry out an effect."""


class Action(Generic[Plan]):
    """One verb. The parser, completion, `options`, help and the AI all work from these.

    `prepare` changes nothing: it raises Refusal, or returns what `carry_out` needs.
    """

    verb: ClassVar[str]
    summary: ClassVar[str]
    synonyms: ClassVar[Words] = ()
    # What it is aimed at. A square goes in Command.to; a "name" is one of those in its candidates.
    target: ClassVar[Target] = ""
    # What goes in Command.using.
    using: ClassVar[Literal["", "attack", "spell", "item", "number", "name"]] = ""
    whole_side: ClassVar[bool] = False  # It takes no actor.
    for_foes: ClassVar[bool] = False  # No hero can take it.
    rolls_d20: ClassVar[bool] = False
    usual_cost: ClassVar[Cost] = ACTION  # Unless the ruleset prices the verb.

    def cost(self, fight: Fight, actor: Creature, command: Command) -> Cost:
        return fight.rules.prices.of(self.verb, self.usual_cost)

    def prepare(self, fight: Fight, actor: Creature, command: Command) -> Plan:
        raise NotImplementedError

    def carry_out(self, fight: Fight, actor: Creature, command: Command, plan: Plan) -> None:
        raise NotImplementedError

    def candidates(self, fight: Fight, actor: Creature) -> Iterable[Command]:
        """Commands worth trying. Those that would be refused are weeded out later."""
        if self.target == "enemy":
            return [Command(self.verb, actor.id, enemy.id) for enemy in fight.nearest_enemies(actor)]
        return [Command(self.verb, "" if self.whole_side else actor.id)]

    def chances(self, fight: Fight, actor: Creature, command: Command, plan: Plan) -> Odds | None:
        return None

    def rolls(self, fight: Fight, plan: Plan) -> Rolled:
        return "d20" if self.rolls_d20 else ""

    def risk(self, fight: Fight, actor: Creature, command: Command, plan: Plan) -> str | None:
        """What a player might not have seen coming."""
        return None


class Switch(NamedTuple):
    """A house rule. The first value is the default."""

    text: str
    values: tuple[str, ...] = ("false", "true")


class Ambush(NamedTuple):
    """Something that happens when a mover gets to a square of its path."""

    square: int
    spring: Callable[[], None]


class Advice:
    """What a ruleset tells the AI, beyond the odds. The defaults suit rules with no counterattack."""

    rewards_waiting: ClassVar[bool] = False  # Answering a blow can pay better than striking one.

    def reaction_price(self, fight: Fight, creature: Creature) -> float:
        """What its reaction is worth if kept for something else, in hit points."""
        return 0.0

    def comeback(
        self, fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, at: int, odds: Odds
    ) -> Comeback | None:
        """What the target could make of this attack if it had its reaction, for the AI to weigh."""
        return None

    def rises(self, fight: Fight, creature: Creature) -> float:
        """How many more times it can expect to get up from 0 HP unaided."""
        return 0.0


class Ruleset(Protocol):
    """What a ruleset provides. One that leaves out an attribute or an abstract method fails the type check.

    Subclass `common.CommonRules`, which fills in what they all share.
    """

    name: ClassVar[str]
    summary: ClassVar[str]
    manual: ClassVar[Path]
    prices: ClassVar[Prices]
    actions: ClassVar[dict[str, Action[Any]]]
    switches: ClassVar[dict[str, Switch]] = {}
    actions_a_turn: ClassVar[int] = 1
    armor_absorbs: ClassVar[bool] = True
    doubles_dice: ClassVar[bool] = False  # A critical rolls the dice twice, rather than doubling the total.
    wording: Wording
    advice: Advice = Advice()

    house: dict[str, str]
    catalog: Catalog
    space: Space

    @abstractmethod
    def stats_for(self, creature: Creature) -> Stats: ...

    def choose_space(self, needs_squares: bool) -> None:
        """Set `space` for a fight. Rules that can do without a grid keep one for a goal that needs it."""
        return

    # The order of play

    @abstractmethod
    def order(self, fight: Fight) -> tuple[tuple[Turn, ...], tuple[Turn, ...]]:
        """The turns of round 1, and of every later round."""

    def turn_of(self, creature: Creature) -> Turn:
        return Turn(creature.side, creature.id)

    def start_round(self, fight: Fight) -> None:
        """Called before its first turn."""
        return

    @abstractmethod
    def refresh(self, creature: Creature) -> None:
        """Give back the actions of a turn."""

    # The action budget

    def power_cost(self, creature: Creature, weapon: PowerStats) -> Cost:
        """Of using an attack, spell or item, with whatever it takes to get it in hand."""
        return self.prices.quick if weapon.power.quick else ACTION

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

    def ac_bonus(self, creature: Creature) -> int:
        """For one with no AC of its own."""
        return 0

    def guards(self, creature: Creature, aptitudes: dict[str, Rank]) -> dict[str, Parts]:
        """What it adds to each defence that it rolls."""
        return {}

    def spell_ban(self, creature: Creature, power: Power) -> str | None:
        """Why these rules do not let it cast this, if they do not."""
        return None

    @abstractmethod
    def judge(self, creature: Creature) -> Judge:
        """How its d20s are read."""

    def edge(self, check: Check) -> int:
        """1 if it will be rolled Favored, -1 if Hindered, and otherwise 0."""
        return check.edge

    def thrown(self, creature: Creature, roll: Roll) -> None:
        """It has rolled a d20, of which nobody has yet been told."""
        return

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

    def contest(self, check: Check, opposing: Check) -> tuple[Check, Check | None]:
        """Who rolls when one creature tests itself against another: both, unless the second is None."""
        return check, opposing

    def follow_ups(self, attacker: Creature, weapon: PowerStats) -> tuple[str, ...]:
        """The further attacks that come with this one."""
        return weapon.power.then

    def threatens(self, enemy: Creature, creature: Creature) -> bool:
        """Whether the creature has to reckon with this enemy, when it moves or shoots within its reach."""
        return True

    def front(self, fight: Fight, creature: Creature) -> Creature | None:
        """The enemy it is facing, where the rules give it a front."""
        return None

    def arcs(self, fight: Fight, creature: Creature) -> dict[str, str]:
        """Where each enemy in melee with it stands, by id, where the rules give it a front."""
        return {}

    def advantage_squares(self, fight: Fight, attacker: Creature, target: Creature) -> int:
        """Squares beside the target that are worth more than the rest: a flank, or a back."""
        return 0

    def positions_changed(self, fight: Fight, mover: Creature) -> None:
        """Someone has moved, arrived, fallen or left, or has lost or regained the power to act."""
        return

    def allows(self, fight: Fight, actor: Creature, deed: str, weapon: PowerStats | None = None) -> bool:
        """Let others react to a deed ("attack", "cast", "tinker" or "moved"). False if they foil it."""
        return True

    def casting_risk(self, fight: Fight, caster: Creature, at: int) -> str | None:
        """A warning for one who would cast a spell from this square."""
        return None

    def ambushes(self, fight: Fight, mover: Creature, path: list[int]) -> Iterable[Ambush]:
        return ()

    def before_command(self, fight: Fight, command: Command) -> None:
        """The AI is about to carry this out."""
        return

    def threat(self, grants: tuple[str, ...], melee: PowerStats) -> int:
        """The reach within which one so armed may strike a mover who leaves it."""
        return melee.reach

    @abstractmethod
    def flight_risk(self, fight: Fight, creature: Creature) -> float:
        """The chance that running for an exit now would be the death of it."""

    # At 0 HP

    @abstractmethod
    def fall(self, context: Context, creature: Creature) -> None:
        """It has just reached 0 HP."""

    @abstractmethod
    def while_down(self, fight: Fight, creature: Creature) -> None:
        """At the start of a fallen creature's turn."""

    def death_risk(self, creature: Creature) -> float:
        """The chance that a fall now would kill a hero before a friend could act."""
        return 1 / creature.sheet.hit_die if creature.hit_dice else 1.0

    def before_waking(self, context: Context, creature: Creature) -> None:
        """It lay fallen when the fight ended, and is about to come round unaided."""
        return

    # Resources of its own, such as Luck

    def enlisted(self, context: Context, creature: Creature) -> None:
        """It has just come into the world."""
        return

    def long_rest(self, creature: Creature) -> None:
        """Restore what a long rest restores."""
        return

    def resources(self, creature: Creature) -> dict[str, int]:
        """What it has left of each, by name."""
        return {}

    def favor_refusal(self, creature: Creature) -> str | None:
        """Why it cannot pay to be Favored on its next d20, if it cannot."""
        return f"The {self.name} rules have no Luck. {self.wording.pointers.get('luck', '')}".strip()

    def buy_favor(self, context: Context, creature: Creature) -> None:
        raise Refusal(self.favor_refusal(creature))

    def favoring(self, creature: Creature, action: Action[Any]) -> Action[Any]:
        """The action, with its roll improved at a price. Raises Refusal if the creature cannot pay."""
        raise Refusal(capital(self.favor_refusal(creature) or ""))

    def after_roll(self, context: Context, check: Check, roll: Roll, stake: float) -> Roll:
        """The roll that stands. `stake` is what success is worth, in hit points."""
        return roll

    def after_test(self, context: Context, check: Check, roll: Roll) -> None:
        """A hero has made a skill test of their own accord."""
        return

    def maximizes(
        self, context: Context, source: Creature, target: Creature, weapon: PowerStats, dice: Dice, times: int
    ) -> bool:
        """Whether these dice of damage or healing show their top faces. The total is then times `times`."""
        return False

"""The table: a world, the rules it is played by, and those who play it."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Protocol

from solo.model.commands import Command, Question
from solo.model.creature import Creature
from solo.model.effects import Due
from solo.model.events import Event
from solo.model.world import World

if TYPE_CHECKING:
    from solo.combat.fight import Fight
    from solo.combat.ruleset import Ruleset


class Host(Protocol):
    """Whoever makes the choices that the rules leave open."""

    def waits_for(self, fight: "Fight", creature: Creature) -> bool:
        """Whether a player, not the AI, takes this creature's turn."""

    def plan(self, fight: "Fight", creatures: list[Creature]) -> tuple[Command, ...]:
        """What these creatures do next. It ends their turn by planning nothing."""

    def answer(self, context: "Context", question: Question) -> str:
        """The id of one of the question's options."""

    def apply(self, context: "Context", due: Due) -> None:
        """Carry out an effect."""


class Context:
    """What the rules need in or out of a fight. `Fight` adds the board, and fills in the hooks."""

    def __init__(self, world: World, rules: "Ruleset", host: Host, events: list[Event]) -> None:
        self.world = world
        self.rules = rules
        self.host = host
        self.events = events
        self.emit: Callable[[Event], None] = events.append
        self.catalog = rules.catalog
        self.creatures = world.creatures
        self.rolls = world.rolls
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

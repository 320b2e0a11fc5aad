"""What a deed costs, in terms that every ruleset's action budget maps onto."""

from msgspec import Struct

from solo.model.creature import Creature


class Cost(Struct, frozen=True, gc=False):
    actions: int = 0  # Main, Turn actions or the action.
    minor: int = 0  # Free or bonus actions.
    reactions: int = 0  # The Quick action or the reaction.
    moves: int = 0  # Whole Movements.

    def plus(self, other: "Cost") -> "Cost":
        return Cost(
            self.actions + other.actions, self.minor + other.minor,
            self.reactions + other.reactions, self.moves + other.moves,
        )  # fmt: skip

    def charge(self, creature: Creature) -> None:
        """Take this, as it stands, from what the creature has left. See `Ruleset.payable`."""
        creature.actions -= self.actions
        if self.minor or self.reactions or self.moves:
            creature.minor -= self.minor
            creature.reactions -= self.reactions
            creature.movement -= self.moves * creature.stats.speed


NOTHING = Cost()
ACTION = Cost(actions=1)
MINOR = Cost(minor=1)
REACTION = Cost(reactions=1)


class Prices(Struct, frozen=True):
    """What a ruleset charges for the deeds that the shared rules ask about."""

    quick: Cost  # A power marked `quick`.
    sustain: Cost
    door: Cost
    verbs: dict[str, Cost] = {}  # Where a verb's price is not its action's usual one.

    def of(self, verb: str, usual: Cost = ACTION) -> Cost:
        return self.verbs.get(verb, usual)

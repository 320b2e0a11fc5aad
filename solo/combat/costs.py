"""What a deed costs, in terms that every ruleset's action budget maps onto."""

from typing import NamedTuple


class Cost(NamedTuple):
    actions: int = 0  # Main, Turn actions or the action.
    minor: int = 0  # Free or bonus actions.
    reactions: int = 0  # The Quick action or the reaction.
    moves: int = 0  # Whole Movements.

    def plus(self, other: "Cost") -> "Cost":
        return Cost(*(mine + theirs for mine, theirs in zip(self, other, strict=True)))


NOTHING = Cost()
ACTION = Cost(actions=1)
MINOR = Cost(minor=1)
REACTION = Cost(reactions=1)

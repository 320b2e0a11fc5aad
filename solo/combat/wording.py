"""A ruleset's own words: for its action budget, its verbs and its state on a creature."""

from abc import ABC, abstractmethod
from typing import ClassVar

from solo.combat.costs import Cost
from solo.model.creature import Creature

_STANCES = {
    "holding": "holding",
    "held": "holding",
    "covering": "covering a retreat",
}
_OFFERS = {
    "mercy": "begging",
    "surrender": "offers surrender",
    "leave": "offers to leave",
    "yield": "bids you yield",
}


class Wording(ABC):
    # What to do here in place of another ruleset's verb or answer.
    pointers: ClassVar[dict[str, str]] = {}
    # This ruleset's own word for a shared verb.
    verb_names: ClassVar[dict[str, str]] = {}
    # The words for actions, minor actions and reactions.
    budget_words: ClassVar[tuple[str, str, str]] = ("action", "minor action", "reaction")
    # How a creature comes to face someone, for a player who asks about one who does not.
    fronts: ClassVar[str] = "Nobody has a front or a back under these rules."

    @abstractmethod
    def budget(self, creature: Creature) -> list[str]:
        """What it has left, in this ruleset's words."""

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

    def notes(self, creature: Creature) -> list[str]:
        """What an onlooker can see of its stance, its offer, and any state of the ruleset's own."""
        return list(filter(None, (_STANCES.get(creature.stance), _OFFERS.get(creature.offer))))

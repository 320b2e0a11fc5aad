"""The words of the facing rules."""

from solo.combat.costs import Cost
from solo.combat.wording import Wording
from solo.model.creature import Creature
from solo.rules.pointers import FOR_RIPOSTE_VERBS


class FacingWording(Wording):
    budget_words = ("#", "free", "reaction")
    verb_names = {"withdraw": "disengage"}
    fronts = "A foe turns to the first who closes with it, and a second can then get at its back."
    pointers = {
        **FOR_RIPOSTE_VERBS,
        "luck": "The house rule `--house luck=true` adds it.",
        "counter": "Your reaction is for striking at someone who leaves your reach.",
        "ready": "Your reaction is for striking at someone who leaves your reach. `defend` waits for them.",
        "pounce": "Try `flank`, which finds an enemy's back.",
    }

    def __init__(self, in_feet: bool) -> None:
        self.in_feet = in_feet

    def cost_label(self, cost: Cost) -> str:
        return "#" * cost.actions + ">" * cost.moves or super().cost_label(cost)

    def shortfall(self, creature: Creature, cost: Cost) -> str:
        left = "#" * creature.actions + ">" * (creature.movement // max(1, creature.stats.speed))
        lacks = f"{creature.called} has {left or ('no whole >' if cost.moves else 'no #')} left."
        if cost.minor > creature.minor:
            price = self.cost_label(Cost(cost.actions + cost.minor - creature.minor, moves=cost.moves))
            whole = f", which makes this {price}" * (price != "#")
            return f"A further free action costs #{whole}, and {lacks}"
        return f"That costs {self.cost_label(cost)}, and {lacks}"

    def budget(self, creature: Creature) -> list[str]:
        """In words, with the marks that costs are written in."""
        count = creature.actions
        feet = f" {5 * creature.movement}ft" * self.in_feet
        left = (
            f"{count} action{'s' * (count > 1)} ({'#' * count})" * bool(count),
            f"move{feet} (>)" * bool(creature.movement),
            "free" * creature.minor,
            "reaction" * creature.reactions,
        )
        return list(filter(None, left))

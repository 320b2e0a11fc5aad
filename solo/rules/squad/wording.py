"""The words of the squad rules."""

from solo.combat.costs import Cost
from solo.combat.wording import Wording
from solo.model.creature import Creature
from solo.rules.pointers import FOR_RIPOSTE_VERBS

COUNTER = "Spend {actor's} {reaction} to counter? {chance} to hit {other}."
FREE_ATTACK = "{actor} has a free attack on {other}. Strike? {chance} to hit."
QUICK = {
    "before": "{other} is about to act. Spend {actor's} {reaction} first?",
    "moved": "{other} has moved. Spend {actor's} {reaction} now?",
    "threat": "{other} has {actor} in reach. Spend {actor's} {reaction} first?",
}


class SquadWording(Wording):
    budget_words = ("main", "", "quick")
    pointers = {
        **FOR_RIPOSTE_VERBS,
        "ready": "Keep your Quick action, and you will be offered a strike or a counter when one comes.",
        **dict.fromkeys(("draw", "sheathe", "drop"), "Any weapon is to hand: `attack` with it."),
        "speak": "Try `intimidate`, or `demand` a surrender.",
        "pounce": "Try `trip`, or spend Luck with `attack ... with luck`.",
    }

    def shortfall(self, creature: Creature, cost: Cost) -> str:
        return f"{creature.called} has no {self.cost_label(cost).title()} action left."

    def budget(self, creature: Creature) -> list[str]:
        left = (
            ("main", creature.actions),
            (f"move {creature.movement}", creature.movement),
            ("quick", creature.reactions),
        )
        return [word for word, count in left if count]

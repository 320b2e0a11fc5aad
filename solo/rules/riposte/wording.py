"""The words of the riposte rules."""

from solo.combat.wording import Wording
from solo.model.creature import Creature
from solo.rules.riposte.state import READIED

REACTION = "How does {actor} meet {other's} {other's thing}?"
INTERRUPT_RISK = "That close, {who} can interrupt ({chance:.0%}) and spoil the spell or turn it back."
STILL_HURTING = "{{actor}} is still {condition}, and would wake with only 1 HP."
CRITICAL_BLOCK = "A perfect block. What does {actor} do to {other}?"
CRITICAL_DODGE = "A perfect dodge.\n{actor} may `move` to any square within 30 feet, and draw no strikes."
REDIRECT = "{actor} can send the blow elsewhere. Who takes it?"
INTERRUPT = (
    "{other} is starting on {other's thing}. Spend {actor's} {reaction} to interrupt? {chance} to stop it."
)
READIED_ACTION = "{other} has done what {actor} was waiting for. Take the readied action?"
READIED_DASH = " `dash to` names a square."
OUTLOOKS = {
    "block": "{chance} to stop it",
    "dodge": "{chance} to avoid it",
    "counter": "{chance} to hit back, taking the blow: {half} halves it, {redirect+natural} turns it away",
    "grapple": "they cannot move away",
    "disarm": "they drop their weapon",
}


def recovery_prompt(left: int, purpose: str) -> str:
    rolls = f"1 of {{actor's}} {left} Recovery rolls" if left > 1 else "{actor's} last Recovery roll"
    return f"Use {rolls}? {{chance}} to {purpose}."


class RiposteWording(Wording):
    budget_words = ("action", "bonus", "reaction")
    verb_names = {"withdraw": "disengage", "defend": "dodge"}
    pointers = {
        "luck": "`help` a friend, `hide` or `pounce` to attack with advantage.",
        "flank": "No side of an enemy is weaker here. `help` a friend, `hide` or `pounce` for advantage.",
    }

    def budget(self, creature: Creature) -> list[str]:
        left = (
            ("action", creature.actions), ("bonus", creature.minor),
            (f"move {5 * creature.movement}ft", creature.movement), ("reaction", creature.reactions),
        )  # fmt: skip
        return [word for word, count in left if count]

    def notes(self, creature: Creature) -> list[str]:
        return super().notes(creature) + ["ready"] * bool(READIED(creature))

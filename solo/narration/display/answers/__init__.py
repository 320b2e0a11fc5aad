"""The answer to each kind of question about a fight, in a sentence or two."""

from collections.abc import Callable

from solo.narration.display.answers import arms, foes, ground, minds, positions, reach, turns
from solo.narration.display.answers.asked import Asked

__all__ = ["LABELS", "Asked", "answer"]

_ANSWERS: dict[str, Callable[[Asked], str | None]] = {
    "foe-card": foes.card, "foe-health": foes.health, "foe-count": foes.count,
    "foe-arms": arms.arms, "foe-weakness": arms.weakness,
    "foe-intent": minds.intent, "foe-nerve": minds.nerve, "foe-sides": minds.sides, "can-talk": minds.talk,
    "distance": positions.distance, "where": positions.where,
    "foe-facing": positions.facing, "foe-moves": positions.moves,
    "foe-reach": reach.foe_reach, "sight": reach.sight, "my-reach": reach.my_reach,
    "can-flee": reach.flight, "provoke": reach.provoke,
    "odds": turns.odds, "turn-left": turns.left, "initiative": turns.initiative,
    "ground-what": ground.what, "ground-list": ground.what_is_there, "map-key": ground.key,
}  # fmt: skip
LABELS = tuple(_ANSWERS)
_NEEDS_NO_FOE = ("turn-left", "initiative", "ground-list", "map-key")


def answer(label: str, asked: Asked) -> str | None:
    """None if the question is about nothing that is on the field."""
    return (label not in _NEEDS_NO_FOE and foes.out_of_the_fight(asked)) or _ANSWERS[label](asked)

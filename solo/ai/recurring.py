"""What the triggers that come round by themselves could do, read off their data.

Foreseeing a trigger is slow, so this is how the AI knows when there is nothing to foresee.
"""

from collections.abc import Iterator
from functools import lru_cache

from msgspec import Struct

from solo.language.expressions import plain_name
from solo.model.effects import Effect
from solo.model.stats import Stats
from solo.model.traits import Moment

MOMENTS: tuple[Moment, ...] = ("round-start", "turn-start", "turn-end", "enemy-turn-end", "round-end")


class Recurring(Struct, frozen=True):
    spreads: bool  # They can bear on more than their bearer.
    aura: bool  # They can fall on whoever is near.
    rolls: bool  # They turn on a test or an attack, whose odds any condition might change.
    text: str  # Of their expressions, and the conditions that they give and cure.

    def turns_on(self, condition_id: str) -> bool:
        """Whether having that condition could change what they do."""
        return self.rolls or plain_name(condition_id) in self.text


@lru_cache(maxsize=512)
def recurring_of(stats: Stats) -> Recurring:
    parts = [
        part for moment in MOMENTS for _, effect in stats.when.get(moment, ()) for part in _parts(effect)
    ]
    texts = (
        (part.when, part.damage, part.heal, part.temp_hp, *part.let.values(), *part.inflict, *part.cure)
        for part in parts
    )
    return Recurring(
        spreads=any(map(_spreads, parts)),
        aura=any(part.to and part.to.within for part in parts),
        rolls=any(part.test or part.power for part in parts),
        text=" ".join(plain_name(text) for group in texts for text in group if text),
    )


def _parts(effect: Effect) -> Iterator[Effect]:
    yield effect
    for inner in (effect.otherwise, effect.success, effect.failure, *effect.one_of, *effect.then):
        if inner:
            yield from _parts(inner)


def _spreads(effect: Effect) -> bool:
    on_the_fight = effect.spawn or effect.shake or effect.outcome
    on_a_goal = effect.set or effect.let or effect.add or effect.tick or effect.give
    return bool((effect.to and effect.to.who != "self") or effect.power or on_the_fight or on_a_goal)

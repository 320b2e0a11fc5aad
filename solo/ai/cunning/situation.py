"""How things stand for a cunning creature: its own worth of things, and a worth for each square."""

from collections.abc import Iterator

from msgspec import Struct

from solo.ai.cunning.weights import Weights
from solo.ai.cunning.worth import CunningWorth
from solo.ai.situation import Situation, range_of
from solo.combat.core import Fight
from solo.combat.stats import usual_chance
from solo.model.creature import Creature

_FRIENDS_WEIGHED = 5
# The share of a blow that it counts even if the enemy has a better target.
_SECOND_CHOICE = 0.1


class Feature(Struct, gc=False):
    """Something good or bad about ending a turn on these squares."""

    squares: int
    worth: float
    why: str  # For taking such a square, or for keeping off one.


class CunningSituation(Situation):
    __slots__ = ("_features", "_friends", "_ranked", "_threats", "_weights")
    thorough = True

    def __init__(self, fight: Fight, me: Creature, weights: Weights) -> None:
        super().__init__(fight, me)
        friends = (friend for friend in fight.standing[me.side] if friend is not me)
        self._friends = sorted(friends, key=lambda friend: fight.distance(me, friend))[:_FRIENDS_WEIGHED]
        self.worth = worth = CunningWorth(fight, me.side, [me, *self._friends, *self.enemies], weights)
        self._threats, self._weights = worth.threats, weights
        self._features: list[Feature] | None = None
        self._ranked: list[tuple[float, int]] = []

    @property
    def features(self) -> list[Feature]:
        if self._features is None:
            self._features = [feature for feature in self._find_features() if feature.worth]
        return self._features

    def ranked(self, squares: int) -> list[tuple[float, int]]:
        """These squares in sets of equal worth, each with that worth, the best first."""
        sets = [(0.0, squares)]
        for feature in self.features:
            split = [(worth + feature.worth, some & feature.squares) for worth, some in sets]
            split += [(worth, some & ~feature.squares) for worth, some in sets]
            sets = [part for part in split if part[1]]
        return sorted(sets, reverse=True)

    def best_placed(self, squares: int) -> int:
        return self.ranked(squares)[0][1] if self.me.zone == "frontline" else squares

    def exposure(self, square: int) -> float:
        me = self.me
        if not (me.movement and self.enemies):
            return 0.0
        self._ranked = self._ranked or self.ranked(self.stops)
        ends, best = 1 << square, self._ranked[0][0]
        if me.zone != "frontline" or self.gap(square) > 1:
            ends = range_of(self.fight, me, square, max(0, me.movement - self.near.cost(square)))
        left = next((worth for worth, squares in self._ranked if squares & ends), best)
        return self._weights.placement * (best - left)

    def _find_features(self) -> Iterator[Feature]:
        fight, me, weights = self.fight, self.me, self._weights
        shots = [weapon.reach for weapon in self._threats.arms(me).blows if me.zone == "backline"]
        in_reach = 0
        for enemy in self.enemies:
            in_reach |= fight.within(enemy, me.stats.speed + max(shots, default=1), me)
            if enemy.can_act and enemy.morale != "fleeing":
                yield from self._blows_from(enemy)
                yield from self._blast_from(enemy)
                unpinned = enemy.zone == "backline" and fight.adjacent_enemies(enemy) in ([], [me])
                if unpinned and me.zone == "frontline":
                    why = f"it means to spoil the aim of {enemy.called}"
                    yield Feature(fight.within(enemy, 1, me), weights.pinning * enemy.stats.menace, why)
        readiness = weights.readiness * me.stats.menace * fight.rules.actions_a_turn
        yield Feature(in_reach, readiness, "it wants someone in reach next turn")

    def _blows_from(self, enemy: Creature) -> Iterator[Feature]:
        """Being open to a blow costs only as much as it betters the enemy's other choices."""
        me, threats, weight = self.me, self._threats, self._weights.exposure * self.fight.rules.actions_a_turn
        other = max((blow for one, blow in threats.targets(enemy).items() if one is not me), default=0.0)
        counted = 0.0  # For a shot, which reaches wherever a charge does.
        for weapon in threats.arms(enemy).blows:
            blow, squares = threats.blow(weapon, me), threats.reach(enemy, weapon, me)
            cost = max(_SECOND_CHOICE * blow, blow - other, counted)
            why = f"it is keeping too far off for {enemy.called} to {'shoot' if weapon.ranged else 'charge'}"
            yield Feature(squares, weight * (counted - cost), why)
            counted = cost if squares else 0.0

    def _blast_from(self, enemy: Creature) -> Iterator[Feature]:
        fight, me = self.fight, self.me
        if blast := self._threats.arms(enemy).blast:
            bunched = 0
            for friend in self._friends:
                bunched |= fight.within(friend, 1 if blast.power.shape else 2 * blast.power.area, me)
            squares = bunched & fight.within(enemy, enemy.stats.speed + blast.reach + 1, me)
            cost = self._weights.bunching * usual_chance(blast) * self.worth.hit(me, blast)
            yield Feature(squares, -cost, f"it does not want {enemy.called} to catch two with one blast")

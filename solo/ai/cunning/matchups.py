"""Who could get at whom, and with what odds: the facts that a `forecast` works from."""

from msgspec import Struct

from solo.ai import zones
from solo.ai.choices.kit import payable
from solo.ai.situation import Situation, one_of, prefer, range_of
from solo.ai.supposing import stand_in
from solo.board import squares_in
from solo.combat import attacks, powers
from solo.combat.core import Fight
from solo.combat.odds import Comeback
from solo.combat.stats import usual_chance
from solo.model.creature import Creature
from solo.model.stats import PowerStats

_CAST = 10
# What each spell or ability that it could use adds to its damage in a turn.
_A_SPELL = 0.6
_LONGEST_FLURRY = 3
# With two actions: the share of its blows left to one that must dash first, and to one that darts out after.
_DASHING, _DARTING = 0.275, 0.75


class Exchange(Struct, gc=False):
    hits: float  # A critical counts double.
    damage: float
    comeback: Comeback | None


class Matchup(Struct, gc=False):
    target: int
    blow: Exchange
    share: float  # Of its attacks, those that it would get to make.
    leaves: bool  # It must get clear of whoever is beside it first.


# A creature's matchups, and those who pin it where it stands.
_Prospects = tuple[list[Matchup], list[int]]


def exchange_at(fight: Fight, attacker: Creature, target: Creature, weapon: PowerStats, at: int) -> Exchange:
    odds = attacks.attack_odds(fight, attacker, target, weapon, at)
    comeback = fight.rules.advice.comeback(fight, attacker, target, weapon, at, odds)
    damage = attacks.damage_on_hit(fight, target, weapon)
    return Exchange(odds.success + odds.critical, damage, comeback)


def main_weapon(fight: Fight, creature: Creature) -> PowerStats | None:
    stats = creature.stats
    if "act" in stats.forbids or creature.morale == "fleeing":
        return None
    if creature.zone != "backline":
        return stats.melee or stats.shot
    rested = stand_in(fight, creature) if stats.powers else creature
    spells = [weapon for weapon in stats.powers.values() if payable(fight, rested, weapon)]
    shots = [w for w in (stats.shot, *spells) if w and w.ranged and w.mean and w.power.target == "enemy"]
    return max(shots, key=lambda weapon: weapon.mean, default=stats.melee)


class Matchups:
    """Creatures go by their places in the cast: the thinker, then the nearest others that it knows of."""

    def __init__(self, situation: Situation) -> None:
        fight, me = situation.fight, situation.me
        friends = sorted(fight.standing[me.side], key=lambda friend: fight.distance(me, friend))
        friends = [friend for friend in friends if friend is not me][: _CAST - 1 - len(situation.enemies)]
        self.fight = fight
        self.cast = cast = [me, *situation.enemies, *(c for c in fight.standing[me.side] if c in friends)]
        self.weapons = [main_weapon(fight, creature) for creature in cast]
        self.flurry = [min(_LONGEST_FLURRY, 1 + len(w.power.then)) if w else 0 for w in self.weapons]
        self._guarding = sum(("defending" in c.conditions) << n for n, c in enumerate(cast) if n)
        self._exchanges: dict[tuple[int, int, bool, bool], Exchange] = {}
        self._among_others: dict[tuple[int, int], _Prospects] = {}
        self._all: dict[tuple[int, int, bool, int], _Prospects] = {}

    def might(self, who: int) -> float:
        """Roughly, the damage that it does with an action."""
        creature, weapon = self.cast[who], self.weapons[who]
        enemies = [enemy for enemy in self.cast if enemy.side != creature.side]
        if weapon is None or not enemies:
            return 0.5 * creature.stats.menace * (creature.morale != "fleeing")
        wounds = sum(attacks.damage_on_hit(self.fight, enemy, weapon) for enemy in enemies) / len(enemies)
        stats = creature.stats
        spells = sum(not powers.why_unusable(self.fight, creature, one) for one in stats.powers.values())
        return self.flurry[who] * wounds * usual_chance(weapon) + _A_SPELL * min(3, spells) + 0.01

    def of(self, actor: int, square: int, guarded: bool = False, gone: int = 0) -> _Prospects:
        """With the thinker on that square, defending or not. `gone` has a bit for each who has had a turn."""
        guarding = self._guarding & ~gone
        key = (actor, square, guarded, guarding)
        if key not in self._all:
            self._all[key] = (
                self._with_the_thinker(actor, square, guarded, guarding)
                if actor
                else self._from(0, square, guarding)
            )
        return self._all[key]

    def _with_the_thinker(self, actor: int, square: int, guarded: bool, guarding: int) -> _Prospects:
        me, creature = self.cast[0], self.cast[actor]
        if (actor, guarding) not in self._among_others:
            self._among_others[actor, guarding] = self._from(actor, creature.at, guarding)
        matchups, pinners = self._among_others[actor, guarding]
        if creature.side != me.side:
            there = stand_in(self.fight, me, square, "defending" * guarded)
            if matchup := self._matchup(actor, creature.at, 0, there, guarded):
                matchups = [*matchups, matchup]
            if self.fight.distance(there, creature) <= me.stats.threat:
                pinners = [*pinners, 0]
        return matchups, pinners

    def _from(self, actor: int, square: int, guarding: int) -> _Prospects:
        fight, creature = self.fight, self.cast[actor]
        matchups, pinners = [], []
        for n, target in enumerate(self.cast):
            if n and target.side != creature.side:
                guarded = bool(guarding >> n & 1)
                if self._guarding >> n & 1 and not guarded:
                    target = stand_in(fight, target)
                if matchup := self._matchup(actor, square, n, target, guarded):
                    matchups.append(matchup)
                if 0 < fight.distance(creature, target, square) <= target.stats.threat:
                    pinners.append(n)
        return matchups, pinners

    def _matchup(
        self, actor: int, square: int, number: int, target: Creature, guarded: bool
    ) -> Matchup | None:
        fight, creature, weapon = self.fight, self.cast[actor], self.weapons[actor]
        if weapon is None:
            return None
        rules, share, covered = fight.rules, 1.0, False
        in_range = range_of(fight, creature, square, creature.stats.speed) & fight.within(
            target, weapon.reach, creature
        )
        if weapon.ranged:
            at, covered = self._firing_square(creature, square, target, in_range)
            leaves = not zones.withdraws_freely(fight)
        else:
            squares = fight.vantage(creature, target, weapon, in_range)
            if not squares and rules.actions_a_turn > 1:
                squares = fight.vantage(
                    creature, target, weapon, range_of(fight, creature, square, 2 * creature.stats.speed)
                )
                share = _DASHING
            leaves = not squares >> square & 1
            at = one_of(prefer(squares, ~fight.within(target, 1, creature)))
            share *= _DARTING if creature.zone == "midline" and rules.actions_a_turn > 1 else 1
        if at < 0:
            return None
        # Which square a blow comes from is left out, so that few odds need be worked out.
        key = (actor, number, guarded, covered)
        if key not in self._exchanges:
            self._exchanges[key] = exchange_at(
                fight, creature, target, weapon, at if weapon.reach > 1 else target.at
            )
        return Matchup(number, self._exchanges[key], share, leaves)

    def _firing_square(
        self, shooter: Creature, square: int, target: Creature, squares: int
    ) -> tuple[int, bool]:
        """The best of a few that it could shoot from, or -1; and whether the target has cover from it."""
        fight, board, span = self.fight, self.fight.board, target.stats.span
        squares &= ~fight.within(target, 1, shooter)
        # Where it is, its farthest squares north and south, and two near the target.
        few = squares & (1 << square | -squares | 1 << max(0, one_of(squares)))
        for gap in (2, 4, 6):
            if near := squares & fight.within(target, gap, shooter):
                few |= near & -near | 1 << one_of(near)
                break
        found = -1
        for at in sorted(squares_in(few), key=lambda at: bool(fight.adjacent_enemies(shooter, at))):
            if board.sees(at, target.at, shooter.stats.span, span):
                if not board.covered(at, target.at, span):
                    return at, False
                found = at
        return found, True

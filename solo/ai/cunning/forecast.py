"""Looking ahead: this turn, then two rounds of everyone's likeliest blows, in the order of play.

Nobody else moves: each has the targets that it could get at from where it is. Only creatures that the thinker
knows of take part, and the odds are the ruleset's own. The constants here and in `wounds` were set by hand,
by playing mirror fights against the tactical level.
"""

from collections.abc import Iterator

from msgspec import Struct

from solo.ai import zones
from solo.ai.cunning.matchups import Matchup, Matchups, exchange_at
from solo.ai.cunning.turns import TurnPlan
from solo.ai.cunning.wounds import NEGLIGIBLE, Wounds
from solo.ai.situation import Situation
from solo.combat import attacks
from solo.model.creature import Creature
from solo.model.fight import Turn

_ROUNDS = 2
# What a blow a round from now counts for, since much will have changed by then.
_FADE = 0.38
# Its friends will not do just as it expects, so it counts on them for this share of their blows.
_TRUST = 0.85
# The hit points that are wasted on felling someone, as a share of a hit.
_OVERKILL = 0.6
# The share of its blows left to one that must brave a strike to deal them, and to one that can withdraw.
_PINNED, _SLIPPING = 0.6, 0.9
_LIKELY = 0.4
_MOST_BLOWS = 5


class _ComingTurn(Struct, gc=False):
    """One creature's turn to come."""

    actor: int
    weight: float
    attacks: int
    gone: int  # A bit for each who has begun a turn by then, and so is no longer defending.
    rested: list[int]  # Those whose reactions come back as it starts.


class Forecast:
    def __init__(self, situation: Situation) -> None:
        fight, me = self._fight, self._me = situation.fight, situation.me
        self._matchups = matchups = Matchups(situation)
        self.cast = cast = matchups.cast
        self._friends = [n for n, creature in enumerate(cast) if creature.side == me.side]
        self._enemies = [n for n, creature in enumerate(cast) if creature.side != me.side]
        self._hp = [
            creature.hp + creature.temp_hp + fight.rules.advice.reserve(creature) for creature in cast
        ]
        self._ready = [float(creature.reactions > 0) for creature in cast]
        self._might = [matchups.might(n) for n in range(len(cast))]
        hits = [weapon.mean for weapon in matchups.weapons if weapon]
        self._overkill = _OVERKILL * max(1.0, sum(hits) / max(1, len(hits)))
        self._slips = zones.withdraws_freely(fight)
        self._coming = list(self._turns_to_come())

    def _takers(self, turn: Turn) -> list[int]:
        return [
            n for n, c in enumerate(self.cast) if (c.id == turn.actor if turn.actor else c.side == turn.side)
        ]

    def _turns_to_come(self) -> Iterator[_ComingTurn]:
        state, rules, cast, flurry = self._fight.state, self._fight.rules, self.cast, self._matchups.flurry
        for n in self._takers(state.turn):
            if n and cast[n].actions and not cast[n].done:
                yield _ComingTurn(n, _TRUST, cast[n].actions * flurry[n], 0, [])
        rest, lap = (list(filter(None, map(self._takers, turns))) for turns in (state.queue, state.order))
        gone = 0
        for count, actors in enumerate((rest + lap * _ROUNDS)[: _ROUNDS * len(lap) - 1]):
            rested = actors
            if rules.reactions_by_round:
                opens_a_round = count >= len(rest) and not (count - len(rest)) % len(lap)
                rested = list(range(len(cast))) if opens_a_round else []
            weight = _FADE ** ((count + (not state.turn.actor)) / len(lap))
            for n in actors:
                gone |= 1 << n
                trust = _TRUST if n in self._friends else 1.0
                yield _ComingTurn(n, weight * trust, rules.actions_a_turn * flurry[n], gone, rested)
                rested = []

    def after(self, turn: TurnPlan) -> Wounds:
        wounds = Wounds(self._hp, self._might, self._ready, self._overkill)
        if turn.withdrawal and turn.withdrawal.reactions:
            wounds.ready[0] = 0.0
        self._brave(wounds, turn.strikers)
        self._attack(wounds, turn)
        self._brave(wounds, turn.parting)
        self._play_on(wounds, turn)
        return wounds

    def lead(self, wounds: Wounds) -> float:
        """How far ahead the thinker's side is."""
        return wounds.strength(self._friends) - wounds.strength(self._enemies)

    def threats(self, square: int) -> list[Creature]:
        """Those who could attack the thinker there."""
        return [
            self.cast[n]
            for n in self._enemies
            if any(matchup.target == 0 for matchup in self._matchups.of(n, square)[0])
        ]

    def _brave(self, wounds: Wounds, strikers: tuple[Creature, ...]) -> None:
        fight, me = self._fight, self._me
        for enemy in strikers:
            if weapon := enemy.stats.melee:
                who = self.cast.index(enemy)
                odds = attacks.attack_odds(fight, enemy, me, weapon, enemy.at, "opportunity")
                hits = wounds.ready[who] * wounds.stands[who] * (odds.success + odds.critical)
                wounds.wear(0, hits, attacks.damage_on_hit(fight, me, weapon))
                wounds.ready[who] = 0.0

    def _attack(self, wounds: Wounds, turn: TurnPlan) -> None:
        """The turn's own blow, and any more that it has for whoever is then at hand."""
        me, weapon = self._me, turn.weapon
        if turn.target is None or weapon is None:
            return
        target = self.cast.index(turn.target)
        blow = exchange_at(self._fight, me, turn.target, weapon, turn.square)
        wounds.strike(0, target, blow, wounds.stands[0])
        actions = me.actions - turn.dashes - (turn.withdrawal.actions if turn.withdrawal else 0)
        further = min(_MOST_BLOWS, actions * (1 + len(weapon.power.then))) - 1
        if further > 0:
            at_hand = [Matchup(target, blow, 1.0, False)] + [
                matchup
                for matchup in self._matchups.of(0, turn.square)[0]
                if matchup.target != target and (weapon.ranged or not matchup.leaves)
            ]
            for _ in range(further):
                wounds.attack(0, at_hand, wounds.stands[0])

    def _play_on(self, wounds: Wounds, turn: TurnPlan) -> None:
        stands, ready = wounds.stands, wounds.ready
        for go in self._coming:
            for who in go.rested:
                ready[who] = 1.0
            if stands[go.actor] < NEGLIGIBLE:
                continue
            guarded = turn.guards and not go.gone & 1
            matchups, pinners = self._matchups.of(go.actor, turn.end, guarded, go.gone)
            share = 1.0
            for who in pinners:
                if stands[who] > _LIKELY and ready[who] > _LIKELY:
                    share = _SLIPPING if self._slips and ready[go.actor] > _LIKELY else _PINNED
            for _ in range(go.attacks):
                wounds.attack(go.actor, matchups, go.weight * stands[go.actor], share)

"""Looking ahead: a gambit, then two rounds of everyone's likeliest blows, in the order of play.

Nobody else moves: each has the targets that it could get at from where it is. Only creatures that the thinker
knows of take part, and the odds are the ruleset's own. The constants here and in `outlook` were fitted by
playing mirror fights against the tactical level.
"""

from collections.abc import Iterator

from msgspec import Struct

from solo.ai import zones
from solo.ai.gambits import Gambit
from solo.ai.openings import Opening, Openings, blow_at
from solo.ai.outlook import NEGLIGIBLE, Outlook
from solo.ai.view import View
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


class _Go(Struct, gc=False):
    """One creature's turn to come."""

    actor: int
    weight: float
    attacks: int
    gone: int  # A bit for each who has begun a turn by then, and so is no longer defending.
    rested: list[int]  # Those whose reactions come back as it starts.


class Forecast:
    def __init__(self, view: View) -> None:
        fight, me = self._fight, self._me = view.fight, view.me
        self._openings = openings = Openings(view)
        self.cast = cast = openings.cast
        self._friends = [n for n, creature in enumerate(cast) if creature.side == me.side]
        self._enemies = [n for n, creature in enumerate(cast) if creature.side != me.side]
        self._hp = [creature.hp + fight.rules.advice.reserve(creature) for creature in cast]
        self._ready = [float(creature.reactions > 0) for creature in cast]
        self._might = [openings.might(n) for n in range(len(cast))]
        hits = [weapon.mean for weapon in openings.weapons if weapon]
        self._overkill = _OVERKILL * max(1.0, sum(hits) / max(1, len(hits)))
        self._slips = zones.withdraws_freely(fight)
        self._goes = list(self._goes_to_come())

    def _takers(self, turn: Turn) -> list[int]:
        return [
            n for n, c in enumerate(self.cast) if (c.id == turn.actor if turn.actor else c.side == turn.side)
        ]

    def _goes_to_come(self) -> Iterator[_Go]:
        state, rules, cast, flurry = self._fight.state, self._fight.rules, self.cast, self._openings.flurry
        for n in self._takers(state.turn):
            if n and cast[n].actions and not cast[n].done:
                yield _Go(n, _TRUST, cast[n].actions * flurry[n], 0, [])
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
                yield _Go(n, weight * trust, rules.actions_a_turn * flurry[n], gone, rested)
                rested = []

    def after(self, gambit: Gambit) -> Outlook:
        outlook = Outlook(self._hp, self._might, self._ready, self._overkill)
        if gambit.withdrawal and gambit.withdrawal.reactions:
            outlook.ready[0] = 0.0
        self._brave(outlook, gambit.strikers)
        self._attack(outlook, gambit)
        self._brave(outlook, gambit.parting)
        self._play_on(outlook, gambit)
        return outlook

    def lead(self, outlook: Outlook) -> float:
        """How far ahead the thinker's side is."""
        return outlook.strength(self._friends) - outlook.strength(self._enemies)

    def threats(self, square: int) -> list[Creature]:
        """Those who could attack the thinker there."""
        return [
            self.cast[n]
            for n in self._enemies
            if any(opening.target == 0 for opening in self._openings.of(n, square)[0])
        ]

    def _brave(self, outlook: Outlook, strikers: tuple[Creature, ...]) -> None:
        fight, me = self._fight, self._me
        for enemy in strikers:
            if weapon := enemy.stats.melee:
                who = self.cast.index(enemy)
                odds = attacks.attack_odds(fight, enemy, me, weapon, enemy.at, "opportunity")
                hits = outlook.ready[who] * outlook.stands[who] * (odds.success + odds.critical)
                outlook.wear(0, hits, attacks.damage_on_hit(fight, me, weapon))
                outlook.ready[who] = 0.0

    def _attack(self, outlook: Outlook, gambit: Gambit) -> None:
        """The gambit's own blow, and any more that it has for whoever is then at hand."""
        me, weapon = self._me, gambit.weapon
        if gambit.target is None or weapon is None:
            return
        target = self.cast.index(gambit.target)
        blow = blow_at(self._fight, me, gambit.target, weapon, gambit.square)
        outlook.strike(0, target, blow, outlook.stands[0])
        actions = me.actions - gambit.dashes - (gambit.withdrawal.actions if gambit.withdrawal else 0)
        further = min(_MOST_BLOWS, actions * (1 + len(weapon.power.then))) - 1
        if further > 0:
            at_hand = [Opening(target, blow, 1.0, False)] + [
                opening
                for opening in self._openings.of(0, gambit.square)[0]
                if opening.target != target and (weapon.ranged or not opening.leaves)
            ]
            for _ in range(further):
                outlook.attack(0, at_hand, outlook.stands[0])

    def _play_on(self, outlook: Outlook, gambit: Gambit) -> None:
        stands, ready = outlook.stands, outlook.ready
        for go in self._goes:
            for who in go.rested:
                ready[who] = 1.0
            if stands[go.actor] < NEGLIGIBLE:
                continue
            guarded = gambit.guards and not go.gone & 1
            openings, pinners = self._openings.of(go.actor, gambit.end, guarded, go.gone)
            share = 1.0
            for who in pinners:
                if stands[who] > _LIKELY and ready[who] > _LIKELY:
                    share = _SLIPPING if self._slips and ready[go.actor] > _LIKELY else _PINNED
            for _ in range(go.attacks):
                outlook.attack(go.actor, openings, go.weight * stands[go.actor], share)

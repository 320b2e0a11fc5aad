"""How a fight may stand after some blows, with no dice: each fighter's wounds as a mean and a variance."""

from math import erfc, sqrt

from solo.ai.cunning.matchups import Exchange, Matchup

NEGLIGIBLE = 0.02
# Wounds are less sure than the dice alone make them.
_DOUBT = 1.25
# How much a fighter minds a counter.
_WARINESS = 0.6
# The share of its blows that a fighter gets in while it is the one being felled.
_OWN_SHARE = 0.75
_ROOT_2 = sqrt(2)


class Wounds:
    """How everyone stands, by their places in the cast."""

    __slots__ = ("doubt", "hp", "left", "lure", "might", "overkill", "ready", "stands")

    def __init__(self, hp: list[float], might: list[float], ready: list[float], overkill: float) -> None:
        self.might = might  # The damage it does in an attack.
        self.overkill = overkill
        self.hp = hp[:]  # On average, which can go below 0,
        self.doubt = [0.0] * len(hp)  # and the variance of that.
        self.left = hp[:]  # On average, never below 0.
        self.stands = [1.0] * len(hp)
        self.ready = ready[:]  # The chance that it has its reaction.
        # How good a target it is: what it deals, for what it would take to fell.
        self.lure = [power / (points + overkill) for power, points in zip(might, hp, strict=True)]

    def wear(self, who: int, hits: float, damage: float) -> None:
        if hits * damage <= 0:
            return
        # A hit's variance is that of whether it lands, and a tenth more for its dice.
        hp = self.hp[who] = self.hp[who] - hits * damage
        doubt = self.doubt[who] = self.doubt[who] + damage * damage * hits * (1.1 - hits if hits < 1 else 0.1)
        spread = _DOUBT * sqrt(doubt)
        # Never quite 0, since it is divided by.
        stands = self.stands[who] = erfc((0.5 - hp) / (_ROOT_2 * spread)) / 2 + 1e-6
        # A smooth max(0, hp).
        left = self.left[who] = (hp + sqrt(hp * hp + 0.64 * spread * spread)) / 2
        self.lure[who] = self.might[who] * sqrt(stands) / (left / stands + self.overkill)

    def strike(self, actor: int, target: int, blow: Exchange, weight: float) -> None:
        comeback, ready = blow.comeback, self.ready[target]
        if comeback is None or ready <= 0:
            self.wear(target, weight * blow.hits, blow.damage)
            return
        answers = weight * ready * self.stands[target]
        self.ready[target] -= weight * ready * comeback.chance
        self.wear(target, weight * (ready * comeback.hits + (1 - ready) * blow.hits), blow.damage)
        self.wear(actor, answers * comeback.returned, comeback.damage)

    def attack(self, actor: int, matchups: list[Matchup], weight: float, if_it_leaves: float = 1.0) -> None:
        """At the best target; and at the next best, for the chance that the first is down already.

        `if_it_leaves` is the share of its blows left to it after getting clear of where it stands.
        """
        lure, stands = self.lure, self.stands
        ranked = []
        for matchup in matchups:
            target, blow = matchup.target, matchup.blow
            share = matchup.share * if_it_leaves if matchup.leaves else matchup.share
            gain = share * blow.hits * blow.damage * lure[target]
            if blow.comeback:
                risk = _WARINESS * self.ready[target] * blow.comeback.returned * blow.comeback.damage
                gain = max(gain - risk * lure[actor], 0.1 * gain)
            ranked.append((gain, target, share, blow))
        ranked.sort()
        while ranked and weight > NEGLIGIBLE:
            _, target, share, blow = ranked.pop()
            down = 1 - stands[target]
            if down < 1 - NEGLIGIBLE:
                self.strike(actor, target, blow, weight * share)
                weight *= down

    def strength(self, side: list[int]) -> float:
        """The root of the damage it would deal before it was wiped out, if felled in the worst order."""
        total = 0.0
        others: list[tuple[float, float]] = []
        for who in side:
            power = self.might[who] * self.stands[who]
            stamina = self.left[who] + self.overkill * self.stands[who]
            total += _OWN_SHARE * self.might[who] * stamina
            for other_power, other_stamina in others:
                total += min(power * other_stamina, other_power * stamina)
            others.append((power, stamina))
        return sqrt(total)

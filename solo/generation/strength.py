"""How a fight is likely to go, from the stat blocks alone.

A creature's weight is the root of the damage that it deals in a turn times the damage that it takes to stop.
The odds follow from the two sides' weights. `python -m tests.bench.generation --fit` fits the constants.
"""

from collections import Counter
from collections.abc import Sequence
from math import exp, log, sqrt

from solo.combat.stats import usual_chance
from solo.dice.odds import average
from solo.model.content import Catalog
from solo.model.creature import Creature
from solo.model.sheet import Sheet
from solo.model.stats import PowerStats, Stats
from solo.model.terms import FOES, HEROES, SPANS
from solo.rules import DEFAULT_RULES, RULESETS, open_rules

# For each of `Scales.terms`.
FIT = (2.06, 5.13, -0.32, 0.78, 0.61, -0.25, 1.7)
_ROUNDS = 4  # Of a usual fight, over which powers with few uses are spread.
_USUAL_BLOW = 7.0
_USUAL_SKILL = 12
_WEAPON_TYPES = {"bludgeoning", "piercing", "slashing"}


class Scales:
    """Weighs creatures, each sheet once."""

    def __init__(self, catalog: Catalog, rules: str = "") -> None:
        self._peril = RULESETS[rules or DEFAULT_RULES].peril
        self._rules = open_rules(DEFAULT_RULES, {}, catalog)
        self._weights: dict[tuple[int, str], tuple[Sheet, float]] = {}

    def weight(self, sheet: Sheet, side: str = FOES) -> float:
        key = (id(sheet), side)
        if key not in self._weights:
            creature = Creature("", sheet, side, sheet.hp, in_party=side == HEROES)
            creature.items = dict(Counter(sheet.items))
            stats = self._rules.stats_for(creature)
            self._weights[key] = sheet, sqrt(_offence(sheet, stats) * _toughness(sheet, stats, side))
        return self._weights[key][1]

    def terms(self, party: Sequence[Sheet], foes: Sequence[Sheet]) -> tuple[float, ...]:
        ours, theirs = sum(self.weight(one, HEROES) for one in party), sum(map(self.weight, foes))
        level = sum(hero.level for hero in party) / len(party)
        # Weight alone makes too little of skill, and too much of big creatures, which are easily surrounded.
        skill = sum(foe.skill for foe in foes) / len(foes) - _USUAL_SKILL
        big = sum(SPANS[foe.size] > 1 for foe in foes) / len(foes)
        return 1.0, log(ours / theirs), log(len(foes)), log(len(party)), log(level), skill, big

    def edge(self, party: Sequence[Sheet], foes: Sequence[Sheet]) -> float:
        """The log of the odds that the party wins."""
        terms = zip(FIT, self.terms(party, foes), strict=True)
        return sum(factor * term for factor, term in terms) - self._peril


def win_chance(catalog: Catalog, party: Sequence[Sheet], foes: Sequence[Sheet], rules: str = "") -> float:
    """For a rested party that fights well and to the end."""
    if not party or not foes:
        return float(bool(party))
    return 1 / (1 + exp(-max(-30.0, Scales(catalog, rules).edge(party, foes))))


def _offence(sheet: Sheet, stats: Stats) -> float:
    def harm(one: PowerStats) -> float:
        power = one.power
        chance = 1.0 if power.sure else usual_chance(one)
        chance += (1 - chance) / 2 * power.half
        return chance * (one.mean + 1.5 * len(power.inflicts)) * (1.6 if power.area else 1)

    usable = [*stats.weapons.values(), *stats.powers.values(), *stats.items.values()]
    turns = [0.3] * _ROUNDS
    mana = sheet.mana
    by_harm = [
        (harm(one) + sum(harm(stats.weapons[id]) for id in one.power.then if id in stats.weapons), one.power)
        for one in usable
        if one.power.target == "enemy"
    ]
    for amount, power in sorted(by_harm, key=lambda pair: -pair[0]):
        times = power.uses or (1 if power.kind == "item" else 2 if power.recharge else _ROUNDS)
        if power.mana:
            times = min(times, mana // power.mana)
            mana -= times * power.mana
        turns += [amount] * min(times, _ROUNDS)
    return sum(sorted(turns)[-_ROUNDS:]) / _ROUNDS


def _toughness(sheet: Sheet, stats: Stats, side: str) -> float:
    heals = [one.power.heal for one in (*stats.powers.values(), *stats.items.values()) if one.power.heal]
    hp = sheet.hp + sum(map(average, heals)) / 2 + 2  # The last blow is mostly more than it takes.
    hp *= 1 + 0.15 * len(sheet.phases)
    dodge = sum(amount for _, amount in stats.guards.get("dodge", ()))
    hit = (12 - dodge if side == HEROES else 26 - stats.ac) / 20
    through = max(0.3, 1 - stats.armor / _USUAL_BLOW)
    through *= 1 - len(_WEAPON_TYPES & {*stats.resist, *sheet.immune}) / 6
    nerve = 1.0 if side == HEROES or sheet.morale is None else min(1.0, 0.4 + 0.055 * max(0, sheet.morale))
    return hp * nerve / (min(0.95, max(0.15, hit)) * through)

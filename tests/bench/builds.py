"""What each class, perk and piece of gear is worth, in points of win rate.

Run as `python -m tests.bench.builds classes|perks|gear|pairs [FIGHTS [NAME...]]`. The AI plays a hero and a
partner through generated hard fights, a third under each ruleset. All that is compared meets the same foes,
maps and seeds. A class is set against the best class, a perk against the others of its level, and gear
against going without and against the mean of its tier.
"""

import sys
from collections import defaultdict
from functools import cache
from statistics import mean

from msgspec.structs import replace

from solo.generation import SeededChoices, make_field, pick_foes
from solo.model.sheet import Recruit
from solo.rules import RULESETS
from solo.tools.sim.runs import Runner, Trial
from tests.content.builds import GEAR, PERKS, STOCK, TIERS, bearer_of, hero, tier_of

# Gear that is meant to go together: the hero's class and piece, and then the partner's.
PAIRS = (
    ("ranger", "tar-bow", "flint-gauntlet"),
    ("mage", "hazel-wand", "eel-spear"),
    ("rogue", "flensing-knife", "butchers-cleaver"),
    ("ranger", "bolas", "poleaxe"),
    ("priest", "ferrymans-pole", "ferrymans-coat"),
)


def partner(name, level, items=()):
    return replace(hero("priest" if name == "fighter" else "fighter", level, items=items), name="Partner")


@cache
def fight(name, level, number):
    """One that is hard for a plain hero of that class, and a partner."""
    seed = f"builds/{level}/{number}"
    ground = SeededChoices(seed).pick(list(STOCK.grounds.values()))
    muster = pick_foes(STOCK, [hero(name, level), partner(name, level)], "hard", seed, ground=ground)
    return make_field(ground, muster.foes, seed).encounter


def wins(sheet, fights, second=None, foes_of=""):
    party = (
        Recruit("hero", sheet, "heroes"),
        Recruit("partner", second or partner(sheet.hero_class, sheet.level), "heroes"),
    )
    won, rulesets = 0, list(RULESETS)
    for number in range(fights):
        encounter = replace(fight(foes_of or sheet.hero_class, sheet.level, number), party=party)
        trial = Trial(encounter, STOCK, rulesets[number % len(rulesets)])
        won += Runner(trial).play(number).world.outcome == "won"
    return 100 * won / fights


def classes(fights, names):
    """Each beside a fighter, against the foes that are hard for a ranger and a fighter."""
    levels, means = (1, 3, 5, 7, 10), {}
    for name in names or STOCK.classes:
        rates = [wins(hero(name, level), fights, partner("", level), "ranger") for level in levels]
        means[name] = mean(rates)
        print(
            f"{name:10}", *(f"{at}: {rate:3.0f}%" for at, rate in zip(levels, rates, strict=True)), flush=True
        )
    best = max(means.values())
    print("behind the best (target 10):", *(f"{name} {best - rate:.0f}" for name, rate in means.items()))


def perks(fights, names):
    offers = defaultdict(list)
    for name, level, id in PERKS:
        offers[name, level].append(id)
    for (name, level), ids in offers.items():
        if not names or {name, *ids} & set(names):
            rates = {id: wins(hero(name, level, [id]), fights) for id in ids}
            spread = max(rates.values()) - min(rates.values())
            said = ", ".join(f"{id} {rate:.0f}%" for id, rate in rates.items())
            print(f"{name:10}{level:2}  spread {spread:3.0f} (target 15)  {said}", flush=True)


def gear(fights, names):
    bare = cache(lambda name, level: wins(hero(name, level), fights))
    for top, level in TIERS.items():
        gains = {
            id: wins(hero(name, level, items=[id]), fights) - bare(name, level)
            for id, item in GEAR.items()
            if tier_of(item) == top and (not names or id in names)
            for name in [bearer_of(item)]
        }
        for id, gain in sorted(gains.items(), key=lambda pair: -pair[1]):
            over = gain - mean(gains.values())
            print(f"{id:24}{GEAR[id].price:4} coins {gain:+4.0f}, {over:+4.0f} on its tier (target 15)")
        sys.stdout.flush()


def pairs(fights, names):
    for name, first, second in PAIRS:
        bare, one, other, both = (
            wins(hero(name, 4, items=mine), fights, partner(name, 4, theirs))
            for theirs in ([], [second])
            for mine in ([], [first])
        )
        print(f"{first} {one - bare:+.0f}, {second} {other - bare:+.0f}, both {both - bare:+.0f}", flush=True)


if __name__ == "__main__":
    part = {one.__name__: one for one in (classes, perks, gear, pairs)}[sys.argv[1]]
    part(int(sys.argv[2]) if sys.argv[2:] else 300, sys.argv[3:])

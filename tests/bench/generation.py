"""Whether generated fights are as hard as was asked, and how long they take to make.

Run as `python -m tests.bench.generation [FIGHTS [RULES...]]`. Each fight has a party, a level, foes and a map
of its own. With `--fit` it plays other seeds, and prints the constants for solo/generation/strength.py.
"""

import sys
import time
from collections import defaultdict
from math import exp

from msgspec.structs import replace

from solo.authoring import stock_catalog
from solo.dice.choices import SeededChoices
from solo.generation import GRADES, make_field, pick_foes
from solo.generation.strength import Scales
from solo.model.classes import MAX_LEVEL
from solo.model.sheet import Recruit
from solo.rules import RULESETS
from solo.story.sheets import sheet_at
from solo.tools.sim.runs import Runner, Trial


def case(seed, grade, top=MAX_LEVEL, rules=""):
    catalog, lots = stock_catalog(), SeededChoices(seed)
    level = lots.between(1, lots.pick((3, top)))
    classes = lots.shuffled(catalog.classes.values())[: lots.pick((1, 2, 2, 3, 4, 4))]
    party = tuple(Recruit(one.id, sheet_at(one, level), "heroes") for one in classes)
    ground = lots.pick(list(catalog.grounds.values()))
    muster = pick_foes(catalog, [hero.sheet for hero in party], grade, seed, ground=ground, rules=rules)
    return replace(make_field(ground, muster.foes, seed).encounter, party=party), muster


def play(fight, rules, seed):
    return Runner(Trial(fight, stock_catalog(), rules)).play(seed).world.outcome


def fit(rows):
    """Logistic regression by Newton's method."""
    size = len(rows[0][0])
    factors = [0.0] * size
    for _ in range(12):
        system = [[0.0] * (size + 1) for _ in range(size)]
        for terms, won in rows:
            chance = 1 / (1 + exp(-sum(f * t for f, t in zip(factors, terms, strict=True))))
            for line, term in zip(system, terms, strict=True):
                for column, other in enumerate(terms):
                    line[column] += chance * (1 - chance) * term * other
                line[-1] += (won - chance) * term
        for at, pivot in enumerate(system):
            for line in system:
                if line is not pivot:
                    scale = line[at] / pivot[at]
                    line[:] = [mine - scale * theirs for mine, theirs in zip(line, pivot, strict=True)]
        factors = [factor + system[at][-1] / system[at][at] for at, factor in enumerate(factors)]
    return tuple(round(factor, 2) for factor in factors)


def main():
    fitting = "--fit" in sys.argv
    fights, *rulesets = [word for word in sys.argv[1:] if word != "--fit"] or ["800"]
    grades, scales = list(GRADES), Scales(stock_catalog())
    for rules in rulesets or RULESETS:
        rows, groups, making, stalemates = [], defaultdict(list), 0.0, 0
        for number in range(int(fights)):
            grade, began = grades[number % len(grades)], time.process_time()
            fight, muster = case(f"{'fit' if fitting else 'check'}/{number}", grade, rules=rules)
            making += time.process_time() - began
            outcome, level = play(fight, rules, number), fight.party[0].sheet.level
            stalemates += outcome == "stalemate"
            sheets = [[one.sheet for one in side] for side in (fight.party, fight.foes)]
            rows.append((scales.terms(*sheets), outcome == "won"))
            levels = "levels 1-2" if level < 3 else "levels 3-5" if level < 6 else "levels 6-10"
            for group in (grade, levels, f"party of {len(fight.party)}", f"~ {muster.band.id}"):
                groups[group].append((muster.chance, outcome == "won"))
        print(f"{rules}: {making / int(fights) * 1000:.1f} ms to make a fight, {stalemates} stalemates")
        for group, results in sorted(groups.items()):
            estimate, won = (sum(column) / len(results) for column in zip(*results, strict=True))
            if fitting or not group.startswith("~"):
                print(f"  {group:14} estimated {estimate:4.0%}, won {won:4.0%} of {len(results)}")
        if fitting:
            print(f"  fit: {fit(rows)}", flush=True)


if __name__ == "__main__":
    main()

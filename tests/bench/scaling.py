"""What `solo import --scale` makes of each challenge rating, and the fitting of its table.

python -m tests.bench.scaling FOLDER        measures it, on the books that it was not fitted to
python -m tests.bench.scaling FOLDER fit    prints the rows of `scale` for content/importing/fifth.yaml
"""

import sys
from collections import Counter
from math import log2
from pathlib import Path
from random import Random

from solo.authoring import load_text
from solo.rules import RULESETS
from solo.tools.importing import fifth, files
from solo.tools.importing.fifth.creature import stat_block
from solo.tools.importing.fifth.monster import read_monster
from solo.tools.importing.fifth.powers import scale_at
from solo.tools.importing.fifth.stand_ins import Scale
from solo.tools.importing.output import Imported, as_yaml
from solo.tools.sim.runs import Runner, Trial
from solo.tools.sim.variants import fights_in

FITTED = ["5e-SRD-Monsters.json", "open5e-v1-blackflag.json"]
HELD_OUT = ["open5e-v1-tob.json", "open5e-v2-srd-2024"]
# Challenge: the level of two heroes, and the share of fights that they should win. At home, one such
# monster is an easy fight for them at 1/4, a hard one at 1/2, 2 and 4, and a deadly one at 1, 3 and 5.
TARGETS = {
    0.25: (1, 0.95),
    0.5: (1, 0.8),
    1: (1, 0.55),
    2: (3, 0.78),
    3: (4, 0.6),
    4: (5, 0.78),
    5: (5, 0.55),
}
CREATURES, RUNS = 24, 3


def sample(folder, books):
    """By challenge."""
    monsters = [
        read_monster(each) for book in books for each in fifth.records_of(files.read(folder / book), [])
    ]
    rated = {rating: [each for each in monsters if each.challenge == rating] for rating in TARGETS}
    return {rating: Random(0).sample(some, min(CREATURES, len(some))) for rating, some in rated.items()}


def wins(monsters, scale, level):
    """The heroes' share of wins under each ruleset."""
    won = Counter()
    for count, monster in enumerate(monsters):
        keys, conditions, _ = stat_block("foe", monster, scale)
        text = as_yaml(Imported({"conditions": conditions, "foes": ["foe"]}, "creatures", {"foe": keys}, {}))
        content = load_text(text)
        for rules in RULESETS:
            runner = Runner(Trial(fights_in(content, None, level)[""], content.catalog, rules))
            won[rules] += runner.tally(count * RUNS, RUNS).outcomes["won"]
    return {rules: won[rules] / (RUNS * len(monsters)) for rules in RULESETS}


def mean(shares):
    return sum(shares.values()) / len(shares)


def scale_of(rating, strength):
    """One figure moves all three, so that fights grow neither much longer nor much more sudden."""
    return Scale(rating, round(strength, 2), round(strength**0.75, 2), round(2 * log2(strength)))


def fit(folder):
    for rating, monsters in sample(folder, FITTED).items():
        level, target = TARGETS[rating]
        low, high = 0.5, 3.0
        for _ in range(5):
            middle = (low * high) ** 0.5
            too_easy = mean(wins(monsters, scale_of(rating, middle), level)) > target
            low, high = (middle, high) if too_easy else (low, middle)
        row = scale_of(rating, (low * high) ** 0.5)
        print(
            f"  - {{challenge: {rating}, hp: {row.hp}, damage: {row.damage}, skill: {row.skill}}}", flush=True
        )


def measure(folder):
    for rating, monsters in sample(folder, HELD_OUT).items():
        level, target = TARGETS[rating]
        plain, scaled = wins(monsters, Scale(), level), wins(monsters, scale_at(rating), level)
        each = ", ".join(f"{rules} {share:.0%}" for rules, share in scaled.items())
        print(
            f"challenge {rating:<5}level {level}  aim {target:.0%}  unscaled {mean(plain):.0%}  "
            f"scaled {mean(scaled):.0%} ({each})",
            flush=True,
        )


if __name__ == "__main__":
    (fit if sys.argv[2:] == ["fit"] else measure)(Path(sys.argv[1]))

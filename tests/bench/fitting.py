"""Fits the cunning level's weights by self-play, on the generated parties of `strength`.

Run as `python -m tests.bench.fitting [STEPS [PARTIES [FIRST_SEED [RULES...]]]]`, and copy what it prints
into solo/ai/cunning/weights.py. For each party, every weight is raised for one side and lowered for the
other, at random. Each then moves toward the side that did better.
"""

import math
import random
import sys
from collections import Counter

from msgspec.structs import asdict

from solo.ai import cunning
from solo.ai.cunning.weights import FITTED, Weights
from solo.combat import flow
from solo.rules import RULESETS
from solo.tools.sim.runs import Runner, Trial
from tests.bench.strength import CATALOG, FIRST_TUNING_SEED, generated_fight

NUDGE = 1.7  # Each weight is multiplied or divided by this.
RATE = 6.0  # A weight moves by this many times the margin that raising it gained.


def margin(fight):
    """For the heroes, from -1 to 1. How much the winners had left says more than who won."""
    share = 0.0
    while flow.step(fight):
        if fight.world.in_fight:  # The fallen get up once it is over.
            standing = [one for one in fight.creatures.values() if one.life == "up"]
            share = sum((0.3 + 0.7 * c.hp / c.sheet.hp) * (1 if c.is_hero else -1) for c in standing)
    won = {"won": 1, "lost": -1}.get(fight.world.outcome, 0)
    return 0.3 * won + 1.4 * share / len(fight.creatures)


def lead(first, second, rules, seed):
    """Of the first weights over the second, with the same party and dice from each side."""
    runner, margins = Runner(Trial(generated_fight(seed, rules), CATALOG, rules)), []
    for sides in ((second, first), (first, second)):
        runner.host.plan = lambda fight, ready, by=sides: cunning.plan(fight, ready, by[ready[0].is_hero])
        margins.append(margin(runner.start(seed, [])))
    return (margins[0] - margins[1]) / 2


def step(weights, seeds, rulesets):
    gains = Counter()
    for seed in seeds:
        for rules in rulesets:
            noise = random.Random(f"{seed} {rules}")
            signs = {name: noise.choice((1, -1)) for name in weights}
            up, down = (
                Weights(**{name: weights[name] * NUDGE ** (way * sign) for name, sign in signs.items()})
                for way in (1, -1)
            )
            ahead = lead(up, down, rules, seed) / (len(seeds) * len(rulesets))
            for name, sign in signs.items():
                gains[name] += sign * ahead
    return {name: round(value * math.exp(RATE * gains[name]), 2) for name, value in weights.items()}


def main(steps=3, parties=300, first=FIRST_TUNING_SEED, *rulesets):
    if first < FIRST_TUNING_SEED:
        sys.exit(f"Seeds under {FIRST_TUNING_SEED} are kept for measuring.")
    weights = asdict(FITTED)
    for start in range(first, first + steps * parties, parties):
        weights = step(weights, range(start, start + parties), rulesets or RULESETS)
        print(", ".join(f"{name}={value}" for name, value in weights.items()), flush=True)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:4]), *sys.argv[4:])

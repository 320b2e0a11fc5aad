"""How often each level of the AI beats the one below it.

Run as `python -m tests.bench.strength [FIGHTS [squad|warband]]`.
"""

import os
import sys

from solo.rules import RULESETS
from solo.tools.sim import figures, pool
from tests.bench.mirror import HALVES, SQUAD, WARBAND, mirror

PAIRINGS = (("tactical", "naive", 0.70), ("cunning", "tactical", 0.58))


def pairing(better, worse, rules, fights, four):
    """Wins of the better level, stalemates and fights, over every map with the sides swapped."""
    wins = stalemates = played = 0
    for name in HALVES:
        for heroes, foes, outcome in ((better, worse, "won"), (worse, better, "lost")):
            runs = fights // (2 * len(HALVES))
            tally = pool.play(mirror(name, rules, heroes, foes, four), runs, os.cpu_count()).tally
            wins += tally.outcomes[outcome]
            stalemates += tally.outcomes["stalemate"]
            played += tally.runs
    return wins, stalemates, played


def main():
    fights = int(sys.argv[1]) if sys.argv[1:] else 2000
    four = WARBAND if sys.argv[2:] == ["warband"] else SQUAD
    for rules in RULESETS:
        for better, worse, target in PAIRINGS:
            wins, stalemates, played = pairing(better, worse, rules, fights, four)
            low, high = figures.interval(wins, played)
            print(
                f"{rules:8} {better} beats {worse}: {wins / played:.1%} ({low:.1%} to {high:.1%}; "
                f"target {target:.0%}), stalemates {stalemates / played:.2%} (target under 0.5%)",
                flush=True,
            )


if __name__ == "__main__":
    main()

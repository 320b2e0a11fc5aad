"""How hard the shipped fights are under each ruleset, and how each class does beside a fighter.

Run as `python -m tests.bench.balance fights|classes [RUNS [NAME...]]`.
"""

import sys

from msgspec.structs import replace

from solo.model.sheet import Recruit
from solo.rules import RULESETS
from solo.tools.sim import figures
from solo.tools.sim.runs import Runner
from tests.bench.conduct import shipped_trials

GRADES = ("trivial", "easy", "fair", "hard", "deadly")


def fights(runs, names):
    trials = {rules: shipped_trials(rules) for rules in RULESETS}
    for name, stated in shipped_trials().items():
        if not names or any(part in name for part in names):
            tallies = [
                (trials[rules][name], Runner(trials[rules][name]).tally(0, runs)) for rules in RULESETS
            ]
            grades = [GRADES.index(figures.verdict(*pair)) for pair in tallies]
            shown = (
                f"{t.outcomes['won'] / runs:5.0%} {GRADES[g]:8}"
                for (_, t), g in zip(tallies, grades, strict=True)
            )
            apart = "APART" * (max(grades) - min(grades) > 1)
            print(f"{name:28}{stated.encounter.difficulty or '':8}", *shown, apart, flush=True)


def classes(runs, names):
    """In the lone encounters that are written for Brea and Wick, with first-level heroes in their places."""
    for rules in RULESETS:
        trials = [t for t in shipped_trials(rules).values() if not t.adventure]
        trials = [t for t in trials if [hero.id for hero in t.encounter.party] == ["brea", "wick"]]
        sheets = {id: hero_class.sheet for id, hero_class in trials[0].catalog.classes.items()}
        shares = {}
        for partner in names or sheets:
            wins = 0
            for trial in trials:
                pair = zip(trial.encounter.party, ("fighter", partner), strict=True)
                party = tuple(Recruit(hero.id, sheets[id], hero.side, hero.at) for hero, id in pair)
                manned = replace(trial, encounter=replace(trial.encounter, party=party))
                wins += Runner(manned).tally(0, runs).outcomes["won"]
            shares[partner] = wins / (runs * len(trials))
        print(f"{rules:8}", ", ".join(f"{id} {share:.0%}" for id, share in shares.items()), flush=True)


if __name__ == "__main__":
    {"fights": fights, "classes": classes}[sys.argv[1]](int((sys.argv[2:] or [100])[0]), sys.argv[3:])

"""What triggers cost: `python -m tests.bench.triggers`."""

import os
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

from solo.authoring import load_text
from solo.combat import conditions, triggers
from solo.rules import RULESETS
from solo.tools.sim.runs import Runner, Trial
from tests.bench.measuring import Piped, report, timed

PLAIN = "party: [brea, wick]\nfoes: [orc, bandit, bandit-archer, goblin]"
BUSY = """
party:
  ada: {class: fighter, level: 3, feats: [close-order, too-hot]}
  bor: {class: berserker, level: 3, feats: [blood-up, last-lunge]}
  cai: {class: ranger, level: 3, feats: [hamstring]}
  dee: {class: priest, level: 3, feats: [tithe, martyr]}
foes: [troll, wight, living-flame, cellar-ooze]
"""


def only_end_conditions(context, creature, moment, *details):
    conditions.end_at(context, creature, moment)


def seconds(runner):
    start = time.process_time()
    runner.tally(0, 40)
    return time.process_time() - start


def overhead(rules):
    """The same fights, in turn with and without the code that looks for triggers."""
    content = load_text(PLAIN)
    runner, ratios = Runner(Trial(content.encounter, content.catalog, rules)), []
    seconds(runner)
    for _ in range(15):
        with (
            patch.object(triggers, "fire", only_end_conditions),
            patch.object(triggers, "fire_for_fight", lambda fight, moment: None),
        ):
            without = seconds(runner)
        ratios.append(seconds(runner) / without)
    report(f"{rules}: a fight with no triggers pays", 100 * (median(ratios) - 1), "%", 5)


def commands(rules, path):
    times = []
    for seed in range(15):
        with Piped("play", path, "--rules", rules, "--seed", seed, "--reactions", "auto") as game:
            while options := game.reply["options"]:
                times.append(timed(game.send, "auto" if "auto" in options else options[-1]))
    report(f"{rules}: p95 of {len(times)} commands, 8 with triggers", quantiles(times, n=20)[-1], " ms", 50)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ["SOLO_SAVES"] = folder
        (path := Path(folder, "busy.yaml")).write_text(BUSY)
        for rules in RULESETS:
            overhead(rules)
            commands(rules, path)


if __name__ == "__main__":
    main()

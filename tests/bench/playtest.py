"""Playtests of the campaign, a long adventure and 200 delves: `python -m tests.bench.playtest`."""

import json
import subprocess
import tempfile
from pathlib import Path

from solo.authoring import load_text
from solo.authoring.loading import read_source
from solo.authoring.review import review
from solo.rules import RULESETS
from solo.tools.delve import write_delve
from tests.bench.measuring import SOLO, compile_solo, report
from tests.tools.test_delve import plays_through

DELVES = 200
ROOMS = 2000


def playtest(name, *flags):
    found = json.loads(subprocess.check_output([*SOLO, "playtest", name, "--json", *flags]))
    missed = sum(len(found[part]["missed"]) for part in ("scenes", "choices", "exits", "endings"))
    return found["seconds"], missed


def main():
    compile_solo()
    for rules in RULESETS:
        seconds, missed = playtest("high-water", "--rules", rules)
        report(f"playtest high-water, {rules} (never seen: {missed})", seconds, " s", most=20)
    rooms = [f"  r{n}: {{exits: {{up: r{n + 1}, down: r{max(n - 1, 0)}}}}}" for n in range(ROOMS - 1)]
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "tower.yaml")
        path.write_text("\n".join(["scenes:", *rooms, f"  r{ROOMS - 1}: {{ending: top}}"]))
        seconds, missed = playtest(str(path))
    report(f"playtest of {ROOMS:,} scenes (never seen: {missed})", seconds, " s", most=20)
    texts, rules = [write_delve(seed) for seed in range(DELVES)], list(RULESETS)
    faulty = sum(bool(review(read_source(text, "delve.yaml"))) for text in texts)
    report(f"delves of {DELVES} with a fault or a warning", faulty, "", most=0)
    endless = sum(not plays_through(load_text(text), rules[n % len(rules)]) for n, text in enumerate(texts))
    report(f"delves of {DELVES} that fail playtest, or cannot be won", endless, "", most=0)


if __name__ == "__main__":
    main()

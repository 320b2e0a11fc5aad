"""Creature-turns a CPU second at `tactical` under squad, on the first release's sixteen fights.

Run as `python -m tests.bench.speed OLD [ROUNDS]`, where OLD is a checkout of another commit. The two take
turns, each playing OLD's files, and each fight's best time counts.
"""

import json
import os
import statistics
import subprocess
import sys
from pathlib import Path

PLAY = """
import gc, json, sys, time
from solo.authoring import load_content
from solo.tools.sim.runs import Runner, Trial
from solo.tools.sim.variants import fights_in

gc.set_threshold(100_000)
rates = []
for path in sys.argv[1:]:
    content = load_content(path)
    runner = Runner(Trial(fights_in(content, None, None)[""], content.catalog, "squad"))
    runner.tally(0, 10)
    started = time.process_time()
    rates.append(runner.tally(10, 40).creature_turns / (time.process_time() - started))
print(json.dumps(rates))
"""


def rates(checkout, files):
    command, env = [sys.executable, "-c", PLAY, *files], os.environ | {"PYTHONPATH": str(checkout)}
    return json.loads(
        subprocess.run(command, cwd=checkout, env=env, stdout=subprocess.PIPE, check=True).stdout
    )


def main(old, rounds="3"):
    checkouts = Path(old).resolve(), Path(__file__).parents[2]
    files = sorted((checkouts[0] / "content" / "encounters").glob("*.yaml"))
    turns = [[rates(checkout, files) for checkout in checkouts] for _ in range(int(rounds))]
    before, now = ([max(one) for one in zip(*side, strict=True)] for side in zip(*turns, strict=True))
    for file, was, rate in zip(files, before, now, strict=True):
        print(f"{file.stem:18}{was:7.0f}{rate:7.0f}{rate / was:6.2f}x")
    was, rate = statistics.geometric_mean(before), statistics.geometric_mean(now)
    print(f"{'geometric mean':18}{was:7.0f}{rate:7.0f}{rate / was:6.2f}x  target 1.5x")


if __name__ == "__main__":
    main(*sys.argv[1:])

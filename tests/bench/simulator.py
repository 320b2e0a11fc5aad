"""The simulator's use of cores, scale and memory. Run as `python -m tests.bench.simulator`."""

import gc
import random
import statistics
import time
import tracemalloc
from itertools import cycle

from solo.combat import flow
from solo.rules import RULESETS
from solo.tools.sim import pool
from solo.tools.sim.runs import Runner
from tests.bench.mirror import SQUAD, mirror, trial


def cores():
    one, two = (pool.play(mirror("pillars", "squad"), 2000, jobs).seconds for jobs in (1, 2))
    print(f"Two cores give {one / two:.2f}x (target 1.7x)")


def battle(each, side, rules, foes="tactical"):
    """Two lines ten squares apart, on a square map with a pillar in one square of thirty."""
    noise = random.Random(1)
    rows = ["".join("#" if noise.random() < 1 / 30 else "." for _ in range(side)) for _ in range(side)]
    armies = []
    for name, front, back in (("west", side // 2 - 5, -1), ("east", side // 2 + 5, 1)):
        army = {}
        for n, sheet in zip(range(each), cycle(SQUAD.values()), strict=False):
            column, row = front + back * (n % 4), (side - each // 2) // 2 + n // 4 * 2
            rows[row] = rows[row][:column] + "." + rows[row][column + 1 :]
            first, second = divmod(column, 26)
            army[f"{name}{n}"] = (sheet, f"{chr(96 + first) * bool(first)}{chr(97 + second)}{row + 1}")
        armies.append(army)
    return Runner(trial(rows, *armies, rules, "tactical", foes))


def timed_steps(fight):
    """Each step's round, side and seconds."""
    going = True
    while going:
        started = time.perf_counter()
        going = flow.step(fight)
        yield fight.round, fight.state.turn.side, time.perf_counter() - started


def scale():
    for rules in RULESETS:
        costs = {}
        for each, fights in ((10, 10), (100, 1)):
            runner, rounds, turns = battle(each, 100, rules), {}, 0
            for seed in range(fights):
                fight = runner.start(seed, [])
                for number, _, seconds in timed_steps(fight):
                    rounds[seed, number] = rounds.get((seed, number), 0) + seconds
                turns += fight.state.creature_turns
            costs[each] = sum(rounds.values()) / turns
        print(
            f"{rules:8} 100 against 100 on 100x100: slowest round {max(rounds.values()):.2f} s (target 1 s); "
            f"a creature-turn costs {costs[100] / costs[10]:.1f}x one of 10 against 10 (target 4x)",
            flush=True,
        )


def cunning():
    for rules in RULESETS:
        runner, turns = battle(8, 24, rules, "cunning"), {}
        for seed in range(20):
            for number, side, seconds in timed_steps(runner.start(seed, [])):
                if side == "foes":
                    turns[seed, number] = turns.get((seed, number), 0) + seconds
        slow = statistics.quantiles(turns.values(), n=20)[-1]
        print(
            f"{rules:8} cunning, a round of 8 foes: {1000 * slow:.0f} ms at the 95th percentile (target 150)"
        )


def memory():
    pool.play(mirror("field", "squad", "naive", "naive"), 500, 1)
    peaks = []
    for runs in (200, 2000):
        tracemalloc.start()
        pool.play(mirror("field", "squad", "naive", "naive"), runs, 1)
        peaks.append(tracemalloc.get_traced_memory()[1] / 1e6)
        tracemalloc.stop()
    print(
        f"Peak memory allocated: {peaks[0]:.1f} MB for 200 runs, {peaks[1]:.1f} MB for 2,000 (target: flat)"
    )


if __name__ == "__main__":
    gc.set_threshold(100_000)  # As the command line sets it.
    for part in (cores, scale, cunning, memory):
        part()

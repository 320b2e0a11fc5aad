"""`--target`: the least change to the foes that brings the party's wins to a given share."""

from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from solo.model.encounter import Encounter
from solo.model.sheet import goes_by
from solo.tools.sim import pool
from solo.tools.sim.runs import Trial
from solo.tools.sim.variants import changed

NEAR_ENOUGH = 0.03
_RUNS_A_PROBE = 400


class Knob(NamedTuple):
    """Something to turn by whole steps; a positive step makes the foes stronger."""

    turn: Callable[[int], tuple[str, Encounter]]
    weight: float  # How big a change one step is, against the others.
    weaker: int  # The most steps each way.
    stronger: int


class Suggestion(NamedTuple):
    change: str
    wins: float
    size: float


def _knobs(fight: Encounter) -> list[Knob]:
    sides = list(dict.fromkeys(foe.side for foe in fight.foes if foe.side != "heroes"))

    def for_all(key: str) -> Callable[[int], tuple[str, Encounter]]:
        def turn(steps: int) -> tuple[str, Encounter]:
            result = fight
            for side in sides:
                result = changed(result, side, key, steps)
            return f"every foe's {key} {steps:+d}", result

        return turn

    def hit_points(steps: int) -> tuple[str, Encounter]:
        foes = tuple(
            replace(foe, sheet=replace(foe.sheet, hp=max(1, round(foe.sheet.hp * (1 + steps / 10)))))
            if foe.side in sides
            else foe
            for foe in fight.foes
        )
        return f"every foe's hp {10 * steps:+d}%", replace(fight, foes=foes)

    knobs = [
        Knob(hit_points, 1.0, 8, 40),
        Knob(for_all("skill"), 1.0, 6, 8),
        Knob(for_all("damage"), 1.5, 4, 12),
    ]
    followers = [foe for foe in fight.foes if foe.side in sides and not foe.sheet.leader]
    if followers:
        least = min(followers, key=lambda foe: foe.sheet.hp)
        count = sum(goes_by(least.id, foe.id, foe.side) for foe in fight.foes)

        def headcount(steps: int) -> tuple[str, Encounter]:
            return f"{abs(steps)} {'more' if steps > 0 else 'fewer'} of {least.id}", changed(
                fight, least.id, "count", steps
            )

        room = max(0, min(12, 190 - len(fight.foes)))
        knobs.append(Knob(headcount, 8 / len(fight.foes), min(count, len(fight.foes) - 1), room))
    return knobs


def suggest(trial: Trial, wins: float, target: float, runs: int, jobs: int) -> list[Suggestion]:
    """The best setting of each knob: first those that get there, least change first."""
    direction = 1 if wins > target else -1
    found = [_bisect(trial, knob, direction, target, runs, jobs) for knob in _knobs(trial.encounter)]
    return sorted(
        filter(None, found),
        key=lambda s: (0, s.size) if abs(s.wins - target) <= NEAR_ENOUGH else (1, abs(s.wins - target)),
    )


def _bisect(
    trial: Trial, knob: Knob, direction: int, target: float, runs: int, jobs: int
) -> Suggestion | None:
    def probe(steps: int, count: int) -> Suggestion:
        change, fight = knob.turn(direction * steps)
        played = pool.play(replace(trial, encounter=fight, label=change), count, jobs)
        if played.interrupted:
            raise KeyboardInterrupt
        return Suggestion(change, played.tally.outcomes["won"] / count, steps * knob.weight)

    low, high = 1, knob.stronger if direction > 0 else knob.weaker
    misses: dict[int, float] = {}
    while low <= high:
        steps = (low + high) // 2
        misses[steps] = direction * (probe(steps, min(runs, _RUNS_A_PROBE)).wins - target)
        low, high = (steps + 1, high) if misses[steps] > 0 else (low, steps - 1)
    return probe(min(misses, key=lambda steps: (abs(misses[steps]), steps)), runs) if misses else None

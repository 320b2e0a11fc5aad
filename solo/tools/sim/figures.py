"""What a tally comes to: shares with their confidence intervals, a verdict, and seeds to watch."""

from math import sqrt
from typing import Any, get_args

from solo.model.terms import Difficulty, Outcome
from solo.tools.sim.pool import Played
from solo.tools.sim.runs import Tally, Trial

OUTCOMES: tuple[Outcome, ...] = get_args(Outcome)
WAYS_TO_LOSE = ("surrendered", "fled", "dead")
FATES = ("dead", "staggered", "deadish", "fled", "surrendered")
# The least share of wins for each verdict. Trivial must also cost the party under a fifth of its HP.
_LEAST_WINS: dict[Difficulty, float] = {"trivial": 0.98, "easy": 0.9, "fair": 0.7, "hard": 0.4, "deadly": 0.0}
_Z = 1.96


def interval(count: int, runs: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sensible near 0% and 100%."""
    share, pull = count / runs, _Z * _Z / runs
    margin = _Z * sqrt(share * (1 - share) / runs + pull / (4 * runs))
    return max(0.0, (share + pull / 2 - margin) / (1 + pull)), min(
        1.0, (share + pull / 2 + margin) / (1 + pull)
    )


def verdict(trial: Trial, tally: Tally, wins: float | None = None) -> Difficulty:
    """`wins` supposes another share of wins, such as an end of the interval."""
    wins = tally.outcomes["won"] / tally.runs if wins is None else wins
    costly = 5 * tally.spent["hp"] >= tally.runs * sum(hero.sheet.hp for hero in trial.encounter.party)
    return next(
        word for word, least in _LEAST_WINS.items() if wins >= least and not (costly and word == "trivial")
    )


def bears_out(trial: Trial, tally: Tally, stated: Difficulty) -> bool:
    """Whether the stated difficulty is the verdict anywhere in the interval."""
    words = list(_LEAST_WINS)
    hardest, easiest = (
        words.index(verdict(trial, tally, end)) for end in interval(tally.outcomes["won"], tally.runs)
    )
    return easiest <= words.index(stated) <= hardest


def mean_rounds(tally: Tally) -> float:
    return sum(rounds * count for rounds, count in tally.rounds.items()) / tally.runs


def hero_deaths(trial: Trial, tally: Tally) -> float:
    return sum(tally.fates[hero.id, "dead"] for hero in trial.encounter.party) / tally.runs


def seeds(tally: Tally) -> tuple[int, int]:
    """Of a fight that went about as badly as the middle one, and of the worst."""
    grades = sorted(tally.severity)
    passed = 0
    for grade in grades:
        passed += tally.severity[grade][0]
        if 2 * passed >= tally.runs:
            break
    return tally.severity[grade][1], tally.severity[grades[-1]][1]


def creature_ids(trial: Trial, tally: Tally) -> list[str]:
    listed = [recruit.id for recruit in (*trial.encounter.party, *trial.encounter.foes)]
    return [*listed, *sorted({id for id, _ in tally.fates} - set(listed))]


def as_json(played: Played) -> dict[str, Any]:
    trial, tally = played.trial, played.tally
    runs = tally.runs
    typical, worst = seeds(tally)
    return {
        "runs": runs,
        "outcomes": {outcome: tally.outcomes[outcome] for outcome in OUTCOMES},
        "rounds": mean_rounds(tally),
        "creature_turns": tally.creature_turns,
        "seconds": played.seconds,
        "label": trial.label,
        "rules": trial.rules,
        "verdict": verdict(trial, tally),
        "intervals": {outcome: interval(tally.outcomes[outcome], runs) for outcome in OUTCOMES},
        "deaths": hero_deaths(trial, tally),
        "spent": {what: tally.spent[what] / runs for what in ("hp", "luck", "mana")},
        "beaten": {way: tally.beaten[way] for way in WAYS_TO_LOSE},
        "creatures": {
            id: {"dealt": tally.dealt[id] / runs, "taken": tally.taken[id] / runs}
            | {fate: tally.fates[id, fate] for fate in FATES}
            for id in creature_ids(trial, tally)
        },
        "seeds": {"typical": typical, "worst": worst},
        "interrupted": played.interrupted,
    }

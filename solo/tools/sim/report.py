"""The simulator's results, laid out for a terminal."""

from collections.abc import Sequence

from solo.board import board_for
from solo.board.squares import column_name
from solo.narration.text import clipped, padded, width_of
from solo.tools.sim import figures
from solo.tools.sim.pool import Played
from solo.tools.sim.runs import Runner

_BAR = 40
_MOST_ROWS = 24
_WIDEST_MAP = 37


def _table(rows: Sequence[Sequence[str]]) -> list[str]:
    """The first column to the left, and the rest to the right."""
    widths = [max(width_of(row[n]) for row in rows) for n in range(len(rows[0]))]
    return [
        "  ".join([padded(row[0], widths[0]), *map(str.rjust, row[1:], widths[1:])]).rstrip() for row in rows
    ]


def _share(count: int, runs: int) -> str:
    low, high = figures.interval(count, runs)
    return f"{count / runs:.1%} ({100 * low:.1f} to {100 * high:.1f})"


def in_full(title: str, played: Played, command: str) -> list[str]:
    trial, tally = played.trial, played.tally
    runs = tally.runs
    verdict, stated = figures.verdict(trial, tally), trial.encounter.difficulty
    differs = (
        f", though the file says {stated}" if stated and not figures.bears_out(trial, tally, stated) else ""
    )
    whole = sum(hero.sheet.hp for hero in trial.encounter.party)
    typical, worst = figures.seeds(tally)
    outcomes = [
        (name, _share(tally.outcomes[name], runs)) for name in figures.OUTCOMES if tally.outcomes[name]
    ]
    return [
        f"{title}: {verdict}{differs}",
        f"{runs:,} fights under {trial.rules}, {trial.heroes} heroes against {trial.foes} foes, "
        f"in {played.seconds:.1f} s",
        "",
        *_table([("Outcome", "share (95% interval)"), *outcomes]),
        "",
        f"A fight costs the party {tally.spent['hp'] / runs:.1f} of {whole} HP, "
        f"{tally.spent['luck'] / runs:.1f} Luck, "
        f"{tally.spent['mana'] / runs:.1f} mana and {figures.hero_deaths(trial, tally):.2f} lives.",
        *_beaten(played),
        "",
        *_creatures(played),
        "",
        f"Rounds: {figures.mean_rounds(tally):.1f} on average",
        *_histogram(played),
        *_heat_map(played),
        "",
        f"A typical fight: {command} --watch {typical}",
        f"The worst:       {command} --watch {worst}",
    ]


def _beaten(played: Played) -> list[str]:
    beaten = played.tally.beaten
    if not beaten:
        return []
    gave_up, fled, fell = (f"{beaten[way] / beaten.total():.0%}" for way in figures.WAYS_TO_LOSE)
    return [f"Of beaten foes who could surrender, {gave_up} did, {fled} fled and {fell} fell."]


def _creatures(played: Played) -> list[str]:
    tally, runs = played.tally, played.tally.runs
    rows: list[Sequence[str]] = [("Per fight", "dealt", "taken", "dead", "down", "fled", "gave up")]
    ids = figures.creature_ids(played.trial, tally)
    for id in ids[:_MOST_ROWS]:
        fates = tally.fates
        counts = (
            fates[id, "dead"],
            fates[id, "staggered"] + fates[id, "deadish"],
            fates[id, "fled"],
            fates[id, "surrendered"],
        )
        shares = (f"{count / runs:.0%}" if count else "-" for count in counts)
        rows.append(
            (clipped(id, 24), f"{tally.dealt[id] / runs:.1f}", f"{tally.taken[id] / runs:.1f}", *shares)
        )
    more = [f"and {len(ids) - _MOST_ROWS} more; --json has them all"] if len(ids) > _MOST_ROWS else []
    return [*_table(rows), *more]


def _histogram(played: Played) -> list[str]:
    rounds = played.tally.rounds
    first, last = min(rounds), max(rounds)
    width = (last - first) // 12 + 1
    bins = {
        start: sum(rounds[n] for n in range(start, start + width)) for start in range(first, last + 1, width)
    }
    tallest = max(bins.values())
    return [
        f"{start if width == 1 else f'{start}-{start + width - 1}':>7} {count / played.tally.runs:>4.0%} "
        f"{'#' * round(_BAR * count / tallest)}".rstrip()
        for start, count in bins.items()
    ]


def _heat_map(played: Played) -> list[str]:
    """Each square's share of the damage, as a digit; a big map is cut to where the most fell."""
    runner, wounds = Runner(played.trial), played.tally.wounds
    if not runner.rules.space.has_squares or not wounds:
        return []
    state = runner.start(played.trial.seed, []).state
    board = board_for(state.rows, state.legend)
    hottest = max(sorted(wounds), key=wounds.__getitem__)
    column, row = board.position(board.square(hottest) or 0)
    left = max(0, min(column - _WIDEST_MAP // 2, board.width - _WIDEST_MAP))
    top = max(0, min(row - _MOST_ROWS // 2, board.height - _MOST_ROWS))
    columns = range(left, min(board.width, left + _WIDEST_MAP))
    lines = ["", "Where the blood falls, from 1 (a little) to 9 (the most)"]
    lines.append("    " + " ".join(column_name(n)[-1] for n in columns))
    for y in range(top, min(board.height, top + _MOST_ROWS)):
        heats = (round(9 * wounds[board.name(y * board.stride + x)] / wounds[hottest]) for x in columns)
        lines.append(
            f"{y + 1:>3} "
            + " ".join(str(heat or board.rows[y][x]) for x, heat in zip(columns, heats, strict=True))
        )
    return lines


def side_by_side(title: str, results: Sequence[Played]) -> list[str]:
    rows: list[Sequence[str]] = [("", "verdict", "won (95% interval)", "rounds", "HP lost", "deaths")]
    for trial, tally, _, _ in results:
        rows.append(
            (
                clipped(trial.label, 24),
                figures.verdict(trial, tally),
                _share(tally.outcomes["won"], tally.runs),
                f"{figures.mean_rounds(tally):.1f}",
                f"{tally.spent['hp'] / tally.runs:.1f}",
                f"{figures.hero_deaths(trial, tally):.2f}",
            )
        )
    return [f"{title}: {results[0].tally.runs:,} fights each", "", *_table(rows)]

"""Whole seasons of a country, played by a bot that sees and types only what a player would."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from solo.dice.choices import SeededChoices
from solo.game import Game

Reply = dict[str, Any]
STUCK = "(stuck)"

_MOST_LINES = 4_000
_MOST_AT_A_HALT = 15  # Lines of resting and healing.
_MOST_IDLE = 20  # Lines in a row that change nothing.
_LONGEST_FIGHT = 40  # Rounds, after which it gives up.
# Each reply lists every legal line, which in a fight costs as much as a round. So it plays several to a line.
_AUTO = " then ".join(["auto"] * 8)
_USUAL_RUNS = 3
_FIGURES = ("day", "jobs-done", "plans", "graves", "score")


class Bot(NamedTuple):
    """A `careful` one follows the game's hints, and any other takes the first thing listed.

    `prefers` is ids that it picks wherever they are on offer, the first before the rest.
    """

    careful: bool = True
    prefers: tuple[str, ...] = ()
    seed: int = 0  # For its choice of perks.

    def line_for(self, game: Game, reply: Reply, lingered: int) -> str:
        """`lingered` counts its lines since it last picked a choice."""
        state, options = reply["state"], reply["options"]
        if reply["ask"]:
            return "spend" if "spend" in options else str(options[0])
        if state["mode"] == "fight":
            return _AUTO if state["round"] < _LONGEST_FIGHT else "surrender"
        for id in self.prefers:
            if liked := [line for line in options if line == f"choose {id}" or line.endswith(f"train {id}")]:
                return str(liked[0])
        if perks := [line for line in options if "train " in line]:
            return str(SeededChoices(f"{self.seed}/{perks[0]}").pick(perks))
        if self.careful and lingered < _MOST_AT_A_HALT:
            hinted = game.send("hint")["text"].replace("`", "").removeprefix("Try ").partition(": ")[0]
            if hinted in options:
                return str(hinted)
        return "fight" if "fight" in options else str(options[0])


def play_season(game: Game, bot: Bot, watch: Callable[[str, Reply], None] = lambda *_: None) -> Reply:
    """Returns the last reply. Its ending is STUCK if a line was refused or the season would not end."""
    reply, idle, lingered = game.opening, 0, 0
    for _ in range(_MOST_LINES):
        if reply["state"]["mode"] == "ended" or not reply["ok"] or not reply["options"] or idle > _MOST_IDLE:
            break
        line, before = bot.line_for(game, reply, lingered), reply["state"]
        watch(line, reply := game.send(line))
        lingered = 0 if line in (_AUTO, "fight") or line.startswith("choose") else lingered + 1
        idle = idle + 1 if reply["state"] == before else 0
    reply["state"]["ending"] = reply["state"]["ending"] or STUCK
    return reply


def playtest_country(
    path: str,
    seed: int,
    runs: int | None,
    rules: str,
    house: Iterable[str],
    progress: Callable[[float], None],
) -> dict[str, Any]:
    """Careful and careless seasons by turns."""
    seasons, runs = [], runs or _USUAL_RUNS
    for run in range(runs):
        progress(run / runs)
        bot = Bot(careful=run % 3 != 2)
        with Game.new(path, seed + run, rules, house=house, reactions="auto") as game:
            last = play_season(game, bot)
        state = last["state"]
        season = {"seed": seed + run, "careful": bot.careful, "ending": state["ending"]}
        season |= {name: state["flags"].get(name, 0) for name in _FIGURES}
        seasons.append(
            season | ({"scene": state["scene"], "text": last["text"]} if state["ending"] == STUCK else {})
        )
    return {"rules": rules, "seasons": seasons, "endings": dict(Counter(one["ending"] for one in seasons))}


def country_report(report: dict[str, Any], name: str) -> str:
    lines = [f"{name}, under {report['rules']} rules:"]
    for one in report["seasons"]:
        figures = ", ".join(f"{name.replace('-', ' ')} {one[name]}" for name in _FIGURES)
        manner = "careful" if one["careful"] else "careless"
        lines.append(f"  seed {one['seed']}, {manner}: {one['ending']}; {figures}")
        lines += [f"    In the scene '{one['scene']}': {one['text']}"] if "scene" in one else []
    return "\n".join(lines)

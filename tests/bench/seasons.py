"""Seeded seasons of The Marches, played by bots through `Game.send`.

python -m tests.bench.seasons [--seasons 200] [--seed 0] [--bots careful,careful/facing] [--log FILE]
python -m tests.bench.seasons --countries     overlap between seeds, and the time to make one
python -m tests.bench.seasons --last-day      the time of a command, and the size of the save

Play uses only typed lines. The figures are read from the season's state afterwards. Each season
is added to the log as it ends, and a run with the same log goes on from there.
"""

import argparse
import gc
import tempfile
import time
from collections import Counter, defaultdict
from itertools import combinations
from math import sqrt
from pathlib import Path
from statistics import mean, quantiles

from solo import Game
from solo.tools.playtest.seasons import STUCK, Bot, play_season
from tests.bench.logs import logged, read_log

BOTS = {
    "careful": (Bot(), "tactical"),
    "naive": (Bot(careful=False), "naive"),
    "merciful": (Bot(prefers=("question", "spare", "free")), "tactical"),
    "ruthless": (Bot(prefers=("question", "kill", "hang", "rob")), "tactical"),
}
# Of each twenty seasons. The rules are `squad` unless they are named.
MIX = {"careful": 4, "merciful": 5, "ruthless": 5, "naive": 2, "careful/facing": 2, "careful/riposte": 2}
MEANS = ("day", "level", "done", "posted", "graves", "plans", "broken", "mercy", "coins", "seconds")


def world_of(game):
    return game._game.conversation.session.world


def one_season(seed, name):
    kind, _, rules = name.partition("/")
    (bot, heroes), started = BOTS[kind], time.process_time()
    won, fought, doing = Counter(), Counter(), ["last"]

    def note(line, reply):
        for outcome in (event["outcome"] for event in reply["events"] if "outcome" in event):
            fought[doing[0]] += 1
            won[doing[0]] += outcome == "won"
        doing[0] = (
            "last" if reply["state"]["scene"] == "eve" else reply["state"]["flags"].get("job") or "last"
        )

    with Game.new("the-marches", seed, rules or "squad", heroes=heroes, reactions="auto") as game:
        ending = play_season(game, bot._replace(seed=seed), note)["state"]["ending"]
        world = world_of(game)
    season, kinds = world.season, Counter()
    for key, times in season.dealt.items():
        if key.startswith("tale/"):
            kinds[key.split("/")[1]] += times
    return {
        "bot": name,
        "seed": seed,
        "ending": ending,
        "day": season.day,
        "level": season.level,
        "done": season.done,
        "posted": season.posted,
        "kinds": kinds,
        "returned": any(rival.returns for rival in season.rivals.values()),
        "most told": max(n for key, n in season.dealt.items() if key.startswith(("event/", "tale/"))),
        "graves": len(season.graves),
        "plans": world.flags["plans"],
        "broken": sum(plan.fate == "broken" for plan in season.plans.values()),
        "mercy": world.flags["mercy"],
        "coins": world.story.coins,
        "fought": fought,
        "won": won,
        "seconds": time.process_time() - started,
    }


def total(seasons, key):
    return sum((Counter(one[key]) for one in seasons), Counter())


def report(seasons):
    by_bot = defaultdict(list)
    for one in seasons:
        by_bot[one["bot"]].append(one)
    for name, own in by_bot.items():
        share = mean(one["ending"] == "held" for one in own)
        error = 100 * sqrt(share * (1 - share) / len(own))
        print(f"{name}: won {share:.0%} of {len(own)}, standard error {error:.0f}", end="; ")
        print(dict(Counter(one["ending"] for one in own)))
        print("  means:", ", ".join(f"{key} {mean(one[key] for one in own):.1f}" for key in MEANS))
        won, fought = total(own, "won"), total(own, "fought")
        print("  fights won:", ", ".join(f"{job} {won[job]}/{fought[job]}" for job in sorted(fought)))
    kinds = total(seasons, "kinds")
    stuck = [(one["bot"], one["seed"]) for one in seasons if one["ending"] == STUCK]
    print(
        f"all {len(seasons)}: stuck {stuck or 'none'};",
        f"most of its jobs done {max(one['done'] / one['posted'] for one in seasons):.0%};",
        f"commonest kind {max(kinds.values()) / kinds.total():.0%};",
        f"someone came back in {mean(one['returned'] for one in seasons):.0%};",
        f"most tellings of a passage {max(one['most told'] for one in seasons)}",
    )


def schedule(count, first_seed, names):
    """The bots by turns, so that a run that is cut short is still a fair sample. All meet the same seeds."""
    turns, played = names or [name for name, times in MIX.items() for _ in range(times)], Counter()
    for number in range(count):
        name = turns[number % len(turns)]
        yield name, first_seed + played[name]
        played[name] += 1


def play_all(wanted, log):
    seasons = read_log(log)
    played = {(one["bot"], one["seed"]) for one in seasons}
    return seasons + [
        logged(one_season(seed, name), log) for name, seed in wanted if (name, seed) not in played
    ]


def countries(count):
    made, times = [], []
    for seed in range(count):
        with Game.new("the-marches", seed) as game:
            started = time.process_time()
            game.send("choose usual")
            times.append(time.process_time() - started)
            made.append((set(world_of(game).season.plans), set(world_of(game).season.sites)))
    pairs = list(combinations(made, 2))
    factions, places = (mean(len(a[n] & b[n]) / len(a[n]) for a, b in pairs) for n in (0, 1))
    both = mean((len(a[0] & b[0]) + len(a[1] & b[1])) / (len(a[0]) + len(a[1])) for a, b in pairs)
    print(f"two seeds share {factions:.0%} of factions, {places:.0%} of places, {both:.0%} of both")
    print(f"a country takes {1000 * mean(times):.0f} ms, and {1000 * max(times):.0f} ms at most")


def last_day(seed, rules):
    times = {"a command between fights": [], "a whole round of `auto`": []}
    with tempfile.TemporaryDirectory() as folder:
        with Game.new("the-marches", seed, rules, reactions="auto", saves=folder) as game:
            send = game.send

            def timed(line):
                line = line.partition(" then ")[0]  # One command at a time.
                started, reply = time.process_time(), send(line)
                spent = 1000 * (time.process_time() - started)
                if reply["state"]["flags"].get("day", 0) >= 77 and line != "fight":
                    times[list(times)[line == "auto"]].append(spent)
                return reply

            game.send = timed
            day = play_season(game, Bot(seed=seed))["state"]["flags"]["day"]
        size = sum(file.stat().st_size for file in Path(folder).rglob("*") if file.is_file())
    print(f"day {day}: the save is {size / 1e6:.1f} MB")
    for what, spent in times.items():
        cuts = quantiles(spent, n=20, method="inclusive")
        print(
            f"last week, {what}: median {cuts[9]:.0f} ms, 95th percentile {cuts[18]:.0f} ms, of {len(spent)}"
        )


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("--seasons", type=int, default=200, help="in all, shared among the bots")
    parser.add_argument("--bots", type=lambda text: text.split(","), help="in equal shares")
    parser.add_argument("--log", type=Path)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rules", default="squad", help="for --last-day")
    parser.add_argument("--countries", action="store_true")
    parser.add_argument("--last-day", action="store_true")
    args = parser.parse_args()
    gc.set_threshold(100_000)  # As `solo` itself does.
    if args.countries:
        return countries(args.seasons)
    if args.last_day:
        return last_day(args.seed, args.rules)
    return report(play_all(schedule(args.seasons, args.seed, args.bots), args.log))


if __name__ == "__main__":
    main()

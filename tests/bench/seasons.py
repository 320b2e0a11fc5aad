"""Seeded seasons of The Marches, played by bots through `Game.send`.

python -m tests.bench.seasons [--seasons 200] [--bots careful,naive,merciful,ruthless] [--rules squad]
python -m tests.bench.seasons --countries     overlap between seeds, and the time to make one
python -m tests.bench.seasons --last-day      the time of a command, and the size of the save

Play uses only typed lines. The figures are read from the season's state afterwards.
"""

import argparse
import tempfile
import time
from collections import Counter
from itertools import combinations
from pathlib import Path
from statistics import mean, quantiles

from solo import Game
from solo.tools.playtest.seasons import STUCK, Bot, play_season

BOTS = {
    "careful": (Bot(), "tactical"),
    "naive": (Bot(careful=False), "naive"),
    "merciful": (Bot(prefers=("question", "spare", "free")), "tactical"),
    "ruthless": (Bot(prefers=("question", "kill", "hang", "rob")), "tactical"),
}
FEWEST = 10  # Seasons with and without a thing, for its worth to be given.


def world_of(game):
    return game._game.conversation.session.world


def one_season(seed, name, rules):
    bot, heroes = BOTS[name]
    fights, by_job, doing = Counter(), Counter(), [""]

    def note(line, reply):
        for outcome in (event["outcome"] for event in reply["events"] if "outcome" in event):
            fights[outcome] += 1
            by_job[doing[0] or "last", outcome == "won"] += 1
        doing[0] = reply["state"]["flags"].get("job", "")

    with Game.new("the-marches", seed, rules, heroes=heroes, reactions="auto") as game:
        ending = play_season(game, bot._replace(seed=seed), note)["state"]["ending"]
        world = world_of(game)
    season = world.season
    dealt = {key.partition("/")[2]: n for key, n in season.dealt.items() if key.startswith("tale/")}
    kinds = Counter()
    for key, times in dealt.items():
        kinds[key.partition("/")[0]] += times
    told = [n for key, n in season.dealt.items() if key.startswith(("event/", "tale/"))]
    heroes = [hero for hero in world.party if hero.life != "dead"]
    return {
        "ending": ending,
        "day": season.day,
        "level": season.level,
        "done": season.done,
        "posted": season.posted,
        "kinds": kinds,
        "returned": any(rival.returns for rival in season.rivals.values()),
        "most told": max(told),
        "graves": len(season.graves),
        "plans": world.flags["plans"],
        "broken": sum(plan.fate == "broken" for plan in season.plans.values()),
        "mercy": world.flags["mercy"],
        "coins": world.story.coins,
        "by job": by_job,
        "fights": sum(fights.values()),
        "fights won": fights["won"],
        "had": {f"class {hero.sheet.hero_class}" for hero in heroes}
        | {f"perk {id}" for hero in heroes for id in (*hero.sheet.feats, *hero.sheet.spells)}
        | {f"gear {id}" for hero in heroes for id in hero.items},
    }


def share(seasons):
    return 100 * mean(one["ending"] == "held" for one in seasons)


def report(name, seasons, seconds):
    kinds = sum((one["kinds"] for one in seasons), Counter())
    print(f"{name}: won {share(seasons):.0f}% of {len(seasons)}, {seconds / len(seasons):.1f} CPU s each")
    print("  endings", dict(Counter(one["ending"] for one in seasons)))
    means = (
        "day",
        "level",
        "done",
        "posted",
        "graves",
        "plans",
        "broken",
        "mercy",
        "coins",
        "fights",
        "fights won",
    )
    print("  means:", ", ".join(f"{key} {mean(one[key] for one in seasons):.1f}" for key in means))
    by_job = sum((one["by job"] for one in seasons), Counter())
    jobs = sorted({job for job, _ in by_job})
    print(
        "  fights won:",
        ", ".join(f"{j} {by_job[j, True]}/{by_job[j, True] + by_job[j, False]}" for j in jobs),
    )
    print(
        f"  most of its jobs done {max(one['done'] / one['posted'] for one in seasons):.0%};",
        f"commonest kind {max(kinds.values()) / kinds.total():.0%};",
        f"someone came back in {mean(one['returned'] for one in seasons):.0%};",
        f"most tellings of a passage {max(one['most told'] for one in seasons)}",
        flush=True,
    )


def report_worth(seasons):
    """Of what the company had at the last fight. The bots choose by lot, so this is a rough measure."""
    seasons = [one for one in seasons if one["ending"] in ("held", "fallen")]
    worth = {}
    for thing in set().union(*(one["had"] for one in seasons)):
        having = [one for one in seasons if thing in one["had"]]
        lacking = [one for one in seasons if thing not in one["had"]]
        if min(len(having), len(lacking)) >= FEWEST:
            worth[thing] = (share(having) - share(lacking), len(having))
    for kind in ("class", "perk", "gear"):
        ranked = sorted((points, n, thing) for thing, (points, n) in worth.items() if thing.startswith(kind))
        shown = ranked if kind == "class" else ranked[:3] + ranked[3:][-3:]
        print(
            f"{kind}, {len(ranked)} measured:",
            "; ".join(f"{t[len(kind) + 1 :]} {p:+.0f} (n={n})" for p, n, t in shown),
        )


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
    parser.add_argument("--bots", default=",".join(BOTS))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--rules", default="squad")
    parser.add_argument("--countries", action="store_true")
    parser.add_argument("--last-day", action="store_true")
    args = parser.parse_args()
    if args.countries:
        return countries(args.seasons)
    if args.last_day:
        return last_day(args.seed, args.rules)
    names, skilled = args.bots.split(","), []
    for name in names:
        started, seeds = time.process_time(), range(args.seed, args.seed + args.seasons // len(names))
        seasons = [one_season(seed, name, args.rules) for seed in seeds]
        report(name, seasons, time.process_time() - started)
        for seed, one in zip(seeds, seasons, strict=True):
            if one["ending"] == STUCK:
                print(f"  stuck: seed {seed}, day {one['day']}")
        skilled += seasons * (name != "naive")
    return report_worth(skilled)


if __name__ == "__main__":
    main()

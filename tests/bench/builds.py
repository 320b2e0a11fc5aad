"""What each class, perk and piece of gear is worth to a company of four, in points of win rate.

python -m tests.bench.builds [FIGHTS] [--first 0] [--log FILE] [--only NAME,NAME] [--all]

The AI plays companies that are drawn by lot through a fixed set of hard fights, a third under each ruleset.
Every class, perk and piece is drawn apart from the rest, so each fight tells on some fifty at once: the worth
of one is how much better the companies did that had it. A class is set against the other classes, a perk
against the others of its level, and gear against going without. Gear in `--only` is in half of all draws.

A result is measured by its margin, the share of the winners' HP that is left, which is less noisy than the
win. Margin is turned into points by how the two go together over the set of fights.
"""

import argparse
import gc
from collections import defaultdict
from functools import cache
from math import sqrt
from pathlib import Path
from statistics import linear_regression, mean, pstdev

from msgspec.structs import replace

from solo.dice.choices import SeededChoices
from solo.generation import make_field, pick_foes
from solo.model.sheet import Recruit
from solo.model.terms import RANKS
from solo.rules import RULESETS
from solo.tools.sim.runs import Runner, Trial
from tests.bench.logs import logged, read_log
from tests.content.builds import GEAR, PERKS, STOCK, hero

# By level, the prices of the gear that a company might have by then.
PRICES = {3: range(121), 6: range(51, 251), 10: range(121, 1000)}
EASE = {3: 0.5, 6: -0.3, 10: -1.3}  # So that about half the fights at each level are won.
FIGHTS = 21  # At each level.
PIECES = 6  # That a company has, on average.
PLAIN = ("fighter", "rogue", "priest", "ranger")
AIM = 15


@cache
def fight(level, number):
    """One that is hard for a company with gear, and its ruleset."""
    seed, rules = f"builds/{level}/{number}", list(RULESETS)[number % len(RULESETS)]
    ground = SeededChoices(seed).pick(list(STOCK.grounds.values()))
    party = [hero(name, level) for name in PLAIN]
    muster = pick_foes(STOCK, party, "hard", seed, ground=ground, ease=EASE[level], rules=rules)
    return make_field(ground, muster.foes, seed).encounter, rules


def bearer(sheets, item, lots):
    """One who has a place for it, and of those the most skilled with a weapon. None if there is none."""

    def skill(sheet):
        tags = item.weapon.tags if item.weapon else ()
        return max((RANKS.index(sheet.aptitudes.get(tag, "untrained")) for tag in tags), default=1)

    def has_room(sheet):
        held = [STOCK.items[id] for id in sheet.items]
        return not any((one.weapon and item.weapon) or (item.slot and one.slot == item.slot) for one in held)

    able = [name for name in lots.shuffled(sheets) if has_room(sheets[name]) and skill(sheets[name])]
    return max(able, key=lambda name: skill(sheets[name]), default=None)


def play(number, only):
    """`had` is each thing that the company might have had, and whether it did."""
    lots, level = SeededChoices(f"company/{number}"), list(PRICES)[number % len(PRICES)]
    names = lots.shuffled(STOCK.classes)[: len(PLAIN)]
    had, sheets = {f"class {name}": name in names for name in STOCK.classes}, {}
    for name in names:
        offers = [list(offer) for at, offer in STOCK.classes[name].levels.items() if at <= level]
        picks = [lots.pick(offer) for offer in offers]
        had |= {f"perk {name}/{id}": id in picks for offer in offers for id in offer}
        sheets[name] = hero(name, level, picks)
    wares = [item for item in GEAR.values() if item.price in PRICES[level]]
    for item in lots.shuffled(wares):
        if name := bearer(sheets, item, lots):
            drawn = lots.chance(50) if item.id in only else lots.between(1, len(wares)) <= PIECES
            had[f"gear {item.id}"] = drawn
            sheets[name] = replace(sheets[name], items=sheets[name].items + (item.id,) * drawn)
    which = number // len(PRICES) % FIGHTS
    encounter, rules = fight(level, which)
    party = tuple(Recruit(name, sheet, "heroes") for name, sheet in sheets.items())
    played = Runner(Trial(replace(encounter, party=party), STOCK, rules)).play(number)
    won = played.world.outcome == "won"
    winners = [one for one in played.creatures.values() if one.is_hero == won]
    left = sum(one.hp for one in winners if one.fighting) / sum(one.sheet.hp for one in winners)
    used = {getattr(event, "using", "") for event in played.events if getattr(event, "actor", "") in sheets}
    return {
        "number": number,
        "fight": f"{level}/{which}",
        "won": won,
        "margin": left if won else -left,
        "had": had,
        "used": sorted(used),
    }


def worths(results):
    """By thing: its points, their standard error, and the companies that had it."""
    by_fight = defaultdict(list)
    for one in results:
        by_fight[one["fight"]].append(one)
    usual = {id: [mean(one[key] for one in own) for key in ("margin", "won")] for id, own in by_fight.items()}
    points = 100 * linear_regression(*zip(*usual.values(), strict=True)).slope
    gains = [points * (one["margin"] - usual[one["fight"]][0]) for one in results]
    groups, spread = defaultdict(lambda: ([], [])), pstdev(gains)
    for one, gain in zip(results, gains, strict=True):
        for thing, had in one["had"].items():
            groups[thing][had].append(gain)
    return {
        thing: (mean(having) - mean(lacking), spread * sqrt(1 / len(having) + 1 / len(lacking)), len(having))
        for thing, (lacking, having) in groups.items()
        if having and lacking
    }


def never_used(results):
    """Gear with no passive side, and perks that teach only powers, which the AI had and never used."""
    powers = {f"gear {id}": [id] for id, item in GEAR.items() if not item.worn}
    for name, level, id in PERKS:
        if not (perk := STOCK.classes[name].levels[level][id]).feats and perk.spells:
            powers[f"perk {name}/{id}"] = perk.spells
    for thing, ids in powers.items():
        having = [one for one in results if one["had"].get(thing)]
        if having and not any(id in one["used"] for one in having for id in ids):
            yield thing


def report(results, only, everything):
    print(f"{len(results)} fights, {mean(one['won'] for one in results):.0%} won")
    found = worths(results)
    for kind in ("class", "perk", "gear"):
        ranked = sorted((*found[thing], thing.split()[1]) for thing in found if thing.startswith(kind))
        over = sum(abs(one[0]) > AIM for one in ranked)
        below = sum(points < -2 * error for points, error, *_ in ranked)
        print(f"{kind}: {len(ranked)}, {over} beyond {AIM} points, {below} over two errors below nothing")
        for place, (points, error, count, name) in enumerate(ranked):
            if everything or name in only or not 5 <= place < len(ranked) - 5:
                print(f"  {name:32} {points:+5.1f} +-{error:3.1f} in {count}")
    print("never used:", ", ".join(never_used(results)) or "none")


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("fights", type=int, nargs="?", default=3000)
    parser.add_argument("--first", type=int, default=0, help="the number of the first company")
    parser.add_argument("--log", type=Path, help="each fight is added to it, and a run goes on from it")
    parser.add_argument("--only", type=lambda text: text.split(","), default=())
    parser.add_argument("--all", action="store_true", help="list everything")
    args = parser.parse_args()
    gc.set_threshold(100_000)  # As `solo` itself does.
    results = read_log(args.log)
    for number in range(args.first + len(results), args.first + args.fights):
        results.append(logged(play(number, args.only), args.log))
    report(results, args.only, args.all)


if __name__ == "__main__":
    main()

"""How often each level of the AI beats the one below it, with generated parties.

Run as `python -m tests.bench.strength [PARTIES [FIRST_SEED]]`. Each party fights its own double on a
generated map, once from each side. The seeds that it reports on are never used for tuning.
"""

import random
import sys

from msgspec.structs import replace

from solo.authoring import load_text
from solo.board import square_name
from solo.model.encounter import Encounter
from solo.model.sheet import Recruit
from solo.rules import RULESETS
from solo.story.sheets import sheet_at
from solo.tools.sim import figures
from solo.tools.sim.runs import Runner, Trial

FIRST_TUNING_SEED = 10_000
PAIRINGS = (("tactical", "naive", 0.70), ("cunning", "tactical", 0.58))
# Heroes get up again and foes do not. With this much more HP, foes win half the time at the same level.
FOES_HP = {"squad": 1.4, "facing": 1.2, "riposte": 1.1}
CATALOG = load_text("foes: [goblin]").catalog


def generated_sheet(noise, level):
    """A stock class with random perks and two random things to use, made as fit for one side as the other."""
    hero_class = noise.choice(list(CATALOG.classes.values()))
    sheet = sheet_at(hero_class, level, [noise.choice(list(perks)) for perks in hero_class.levels.values()])
    things = noise.sample(sorted(id for id, item in CATALOG.items.items() if item.use), 2)
    armor_class = 10 + sheet.dexterity + sheet.armor + sheet.shield
    return replace(
        sheet, items=(*sheet.items, *things), ac=armor_class, skill=17, morale=None, luck=None, recovers=True
    )


def generated_map(noise):
    """The same from either end. The first three columns are clear, to start in."""
    width, height = noise.randint(6, 8), noise.randint(7, 9)
    west = ["..." + "".join(noise.choices(".#o,", (20, 2, 1, 1), k=width - 3)) for _ in range(height)]
    west[height // 2] = west[(height - 1) // 2] = "." * width
    return tuple(left + right[::-1] for left, right in zip(west, reversed(west), strict=True))


def generated_fight(seed, rules):
    noise = random.Random(seed)
    rows, level = generated_map(noise), noise.randint(1, 4)
    party, foes = [], []
    for n in range(noise.randint(3, 4)):
        sheet = generated_sheet(noise, level)
        column, row = ("backline", "midline", "frontline").index(sheet.zone), len(rows) // 2 - 2 + n
        party.append(Recruit(f"west-{n}", sheet, "heroes", square_name(column, row)))
        sheet = replace(sheet, hp=round(sheet.hp * FOES_HP[rules]))
        foes.append(
            Recruit(f"east-{n}", sheet, "foes", square_name(len(rows[0]) - 1 - column, len(rows) - 1 - row))
        )
    return Encounter(tuple(foes), party=tuple(party), map=rows)


def pairing(better, worse, rules, seeds):
    """Wins of the better level, stalemates and fights."""
    wins = stalemates = 0
    for seed in seeds:
        fight = generated_fight(seed, rules)
        for heroes, foes, wanted in ((better, worse, "won"), (worse, better, "lost")):
            outcome = Runner(Trial(fight, CATALOG, rules, heroes=heroes, foes=foes)).play(seed).world.outcome
            wins += outcome == wanted
            stalemates += outcome == "stalemate"
    return wins, stalemates, 2 * len(seeds)


def main(parties=500, first=0):
    for rules in RULESETS:
        for better, worse, target in PAIRINGS:
            wins, stalemates, played = pairing(better, worse, rules, range(first, first + parties))
            low, high = figures.interval(wins, played)
            print(
                f"{rules:8} {better} beats {worse}: {wins / played:.1%} ({low:.1%} to {high:.1%}; "
                f"target {target:.0%}), stalemates {stalemates / played:.2%} (target under 0.5%)",
                flush=True,
            )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))

"""`solo roll`: roll dice, or show their exact odds."""

import argparse
import json
import os
from fractions import Fraction

from solo.dice import Dice, Stream, odds, parse_dice

_BAR = 40
_MOST_ROWS = 60
_MOST_FACES = 30


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "dice", nargs="+", metavar="EXPR", help="such as 2d6+1, d%%, 4d6kh3, 1d6!2, 4dF or 5d6>=5"
    )
    parser.add_argument("--odds", action="store_true", help="show the exact figures in place of a roll")
    parser.add_argument("--json", action="store_true", help="print one JSON object")
    parser.add_argument("--seed", type=int, metavar="N", help="the same seed rolls the same dice")


def run(args: argparse.Namespace) -> int:
    dice = parse_dice(" ".join(args.dice))
    if args.odds:
        figures = {"min": dice.lowest, "max": dice.highest, "mean": odds.average(dice)}
        print(json.dumps(figures) if args.json else "\n".join(_odds_table(dice)))
        return 0
    total, faces = Stream(os.urandom(8).hex() if args.seed is None else f"{args.seed}/roll").roll(dice)
    if args.json:
        print(json.dumps({"total": total, "dice": faces}))
    else:
        worked = len(faces) <= _MOST_FACES and faces not in ((), (total,))
        print(f"{total}  ({dice}: {', '.join(map(str, faces))})" if worked else total)
    return 0


def _odds_table(dice: Dice) -> list[str]:
    mean = odds.mean(dice)
    exactly = f" ({mean})" if 2 < mean.denominator < 10**6 else ""
    lines = [f"{dice}: {dice.lowest} to {dice.highest}, mean {round(float(mean), 4):.10g}{exactly}"]
    chances = odds.distribution(dice)
    if chances and 1 < len(chances) <= _MOST_ROWS:
        lines.append("total   chance  at least")
        at_least, likeliest = Fraction(1), max(chances.values())
        for total, chance in chances.items():
            bar = "#" * round(_BAR * chance / likeliest)
            lines.append(f"{total:>5} {float(chance):>8.2%} {float(at_least):>9.2%}  {bar}".rstrip())
            at_least -= chance
    return lines

"""The flags that `play`, `resume` and others share."""

import argparse
from typing import get_args

from solo.errors import UsageError
from solo.game.launch import Flags
from solo.model.terms import Level, Reactions
from solo.rules import RULESETS


def add_rule_flags(parser: argparse.ArgumentParser, *, hidden: bool = False) -> None:
    """Those that are fixed once a game has begun."""

    def shown(words: str) -> str:
        return argparse.SUPPRESS if hidden else words

    parser.add_argument("--rules", type=str.lower, choices=list(RULESETS), help=shown("the combat rules"))
    parser.add_argument(
        "--house", action="append", metavar="SWITCH=VALUE", help=shown("a house rule; repeatable")
    )
    parser.add_argument("--seed", type=int, metavar="N", help=shown("the same seed rolls the same dice"))


def add_table_flags(parser: argparse.ArgumentParser) -> None:
    """Those that can be changed when a game is resumed."""
    levels = get_args(Level)
    parser.add_argument(
        "--reactions",
        type=str.lower,
        choices=get_args(Reactions),
        help="when to ask about reactions and Luck (smart: when it matters)",
    )
    parser.add_argument(
        "--dice",
        action="append",
        metavar="QUEUE",
        help="d20:15,3 fixes the next d20s, and is repeatable; manual asks for your own dice",
    )
    parser.add_argument("--heroes", type=str.lower, choices=levels, help="how well `auto` plays (tactical)")
    parser.add_argument("--foes", type=str.lower, choices=levels, help="how well the foes play (tactical)")


def add_screen_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--json", action="store_true", help="one command a line in, one JSON object a line out"
    )
    parser.add_argument(
        "--view", action="store_true", help="with --json: add all that a front end would draw"
    )
    parser.add_argument("--screen-reader", action="store_true", help="no drawing: the board is told in words")


def add_watch_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--watch", action="store_true", help="take up each edit to the file, keeping your place"
    )


def flags_of(args: argparse.Namespace) -> Flags:
    if getattr(args, "view", False) and not args.json:
        raise UsageError("--view adds to the replies of --json. Give both flags, or neither.")
    return Flags(*(getattr(args, name, None) for name in Flags._fields))

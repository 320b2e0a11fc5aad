"""`solo resume`: continue a save."""

import argparse

from solo.game.opening import resumed_playthrough
from solo.tools import play_flags
from solo.tools.hosting import host
from solo.tools.saves_flag import add_saves_flag, shelf_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("save", metavar="NAME", nargs="?", help="by default, the latest unfinished game")
    parser.add_argument("--name", help=argparse.SUPPRESS)
    add_saves_flag(parser)
    play_flags.add_rule_flags(parser, hidden=True)
    play_flags.add_table_flags(parser)
    parser.add_argument("--reload", action="store_true", help="take up the edited file, keeping your place")
    play_flags.add_watch_flag(parser)
    play_flags.add_screen_flags(parser)


def run(args: argparse.Namespace) -> int:
    name = args.name if args.save is None else args.save
    return host(resumed_playthrough(shelf_of(args), name, play_flags.flags_of(args), args.reload), args)

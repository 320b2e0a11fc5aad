"""`solo` alone: continue the latest game, or offer a new one."""

import argparse

from solo.tools import play_flags
from solo.tools.hosting import continue_or_choose
from solo.tools.saves_flag import add_saves_flag


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_saves_flag(parser)
    play_flags.add_screen_flags(parser)


def run(args: argparse.Namespace) -> int:
    return continue_or_choose(args)

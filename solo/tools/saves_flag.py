"""`--saves`, apart from the other flags so that listing saves need not load the engine."""

import argparse

from solo.storage.names import saves_folder
from solo.storage.shelf import Shelf


def add_saves_flag(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--saves", metavar="DIR", help="the saves folder (SOLO_SAVES, or the usual one)")


def shelf_of(args: argparse.Namespace) -> Shelf:
    return Shelf(saves_folder(args.saves))

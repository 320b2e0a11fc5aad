"""`solo uninstall`: take a game or a library off the player's shelf."""

import argparse

from solo.narration.text import harmless
from solo.publishing.installing import uninstall


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("name", metavar="NAME", help="as `solo list` shows it")


def run(args: argparse.Namespace) -> int:
    name, _, about = uninstall(args.name)
    kept = "Saves and installed games carry their own copies, and still play."
    if about and about.kind != "library":
        kept = "Its saves carry their own copy, and still play."
    print(harmless(f"Uninstalled {about.called if about else name}. {kept}"))
    return 0

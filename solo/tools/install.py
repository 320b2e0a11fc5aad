"""`solo install`: add a game or a library to the player's own shelf."""

import argparse

from solo.publishing.bundling import bundle
from solo.publishing.installing import install, is_older


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("content", metavar="FILE_OR_FOLDER", help="a zip, a content file or a folder")
    parser.add_argument("--name", help="what to call it on the shelf, in place of its own name")


def run(args: argparse.Namespace) -> int:
    made = bundle(args.content)
    name, old = install(made, args.name)
    new = made.manifest
    print(f"Installed {new.called}.")
    if old:
        newer = ", which was newer" * is_older(new.version, old.version)
        print(f"It takes the place of {old.called}{newer}.")
    if made.content is None:
        print(f"Content uses it with `needs: [{name}]`.")
    else:
        saves = " Saves keep their version until you type `reload`." * bool(old)
        print(f"`solo play {name}` starts it, and it is on the menu.{saves}")
    return 0

"""`solo list`: the encounters and adventures that ship with solo."""

import argparse
import json

from solo.authoring import shipped


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a list of {name, kind, title}")


def run(args: argparse.Namespace) -> int:
    items = shipped()
    if args.json:
        print(json.dumps([{"name": item.name, "kind": item.kind, "title": item.title} for item in items]))
        return 0
    width = max(len(item.name) for item in items) + 2
    for kind in ("adventure", "encounter"):
        print(f"{kind.capitalize()}s")
        for item in items:
            if item.kind == kind:
                print(f"  {item.name:<{width}}{item.title}")
        print()
    print("Play one with `solo play NAME`. New here? Start with first-fight.")
    return 0

"""`solo list`: the encounters and adventures that ship with solo, and the player's own shelf."""

import argparse
import json

from solo.authoring import shipped
from solo.bundles.installed import installed, installed_games
from solo.narration.text import harmless

_GAMES, _LIBRARIES = "Installed", "Installed libraries, for `needs`"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print a list of {name, kind, title}")


def run(args: argparse.Namespace) -> int:
    items = shipped()
    if args.json:
        games: list[tuple[str, str, str]] = [(item.name, item.kind, item.title) for item in items]
        games += [(name, about.kind, about.title) for name, about in installed_games().items()]
        print(json.dumps([{"name": name, "kind": kind, "title": title} for name, kind, title in games]))
        return 0
    sections: dict[str, dict[str, str]] = {"Adventures": {}, "Encounters": {}, _GAMES: {}, _LIBRARIES: {}}
    for item in items:
        sections[f"{item.kind.capitalize()}s"][item.name] = item.title
    for name, _, about in installed():
        heading = _LIBRARIES if about and about.kind == "library" else _GAMES
        sections[heading][name] = about.called if about else "(damaged, or not published: install it again)"
    width = max(len(name) for rows in sections.values() for name in rows) + 2
    for heading, rows in sections.items():
        if rows:
            lines = (f"  {name:<{width}}{title}" for name, title in rows.items())
            print(harmless("\n".join([heading, *lines, ""])))
    print("Play one with `solo play NAME`. New here? Start with first-fight.")
    return 0

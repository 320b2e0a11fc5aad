"""The `solo` command. Each subcommand is a module of `solo.tools`, imported only when it is run."""

import argparse
import sys
from importlib import import_module

from solo.errors import SoloError

# Name, to its module and its line of help. A module has add_arguments(parser) and run(args) -> int.
SUBCOMMANDS = {
    "play": ("play", "start an encounter or adventure"),
    "resume": ("resume", "continue a save"),
    "saves": ("saves", "list, copy, rename and delete saves"),
    "list": ("listing", "list the shipped encounters and adventures"),
    "roll": ("roll", "roll dice, or show their odds"),
    "check": ("check", "find every fault in content files"),
    "sim": ("sim", "play a fight many times, with no player"),
    "playtest": ("playtest", "explore a whole adventure, with no player"),
    "graph": ("graph", "draw an adventure's scenes"),
    "new": ("new", "write a working file to start from"),
    "import": ("importing", "turn outside data into content"),
    "export": ("export", "write a save's story as Markdown or HTML"),
    "schema": ("schema", "print the JSON Schema of content files"),
    "completion": ("completion", "print a shell completion script"),
}


def main(argv: list[str] | None = None) -> int:
    arguments = sys.argv[1:] if argv is None else argv
    parser = argparse.ArgumentParser(prog="solo")
    subparsers = parser.add_subparsers(metavar="COMMAND", required=True)
    for name, (module_name, summary) in SUBCOMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if arguments[:1] == [name]:
            module = import_module(f"solo.tools.{module_name}")
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    args = parser.parse_args(arguments)
    try:
        return int(args.run(args))
    except SoloError as error:
        print(error, file=sys.stderr)
        return error.exit_status

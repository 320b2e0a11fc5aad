"""The subcommands of `solo` and their parsers. Each is a module here, imported only when it is run."""

import argparse
import re
from collections.abc import Iterable
from importlib import import_module
from typing import NoReturn

from solo.errors import UsageError
from solo.model.english import listed

# Name, to its module and its line of help. A module has add_arguments(parser) and run(args) -> int.
SUBCOMMANDS = {
    "play": ("play", "start an encounter or adventure"),
    "resume": ("resume", "continue a save"),
    "saves": ("saves", "list, copy, rename, delete and pack saves"),
    "list": ("listing", "list the shipped and installed encounters and adventures"),
    "install": ("install", "add a game or a library to your own shelf"),
    "uninstall": ("uninstall", "take one off your shelf"),
    "roll": ("roll", "roll dice, or show their odds"),
    "check": ("check", "find every fault in content files"),
    "sim": ("sim", "play a fight many times, with no player"),
    "playtest": ("playtest", "explore a whole adventure, with no player"),
    "graph": ("graph", "draw an adventure's scenes"),
    "new": ("new", "write a working file to start from"),
    "import": ("importing", "turn outside data into content"),
    "publish": ("publish", "make one checked file, or a web site, to hand to players"),
    "export": ("export", "write a save's story as Markdown or HTML"),
    "schema": ("schema", "print the JSON Schema of content files"),
    "completion": ("completion", "print a shell completion script"),
}


class Parser(argparse.ArgumentParser):
    """Answers a wrong call with the likely fix, in place of the whole usage."""

    def error(self, message: str) -> NoReturn:
        stray = message.partition("unrecognized arguments: ")[2].split()
        guess = nearest(stray[0].partition("=")[0], self.flags()) if stray and stray[0][0] == "-" else ""
        advice = f"Did you mean {guess}?" if guess else f"See `{self.prog} --help`."
        missing = message.partition("are required: ")[2].split(", ")[0]
        for action in self.arguments():
            if missing in (*action.option_strings, action.metavar, action.dest):
                advice = f"{missing} is {listed(action.choices, 'or') if action.choices else action.help}."
        raise UsageError(f"{self.prog}: {message.rstrip('.')}. {advice}")

    def parse_in_any_order(self, arguments: list[str]) -> argparse.Namespace:
        """argparse on its own loses the words that follow a flag in `copy --saves DIR one two`."""
        # Dice with a minus are no flag, and a space before them tells argparse so.
        arguments = [f" {word}" if re.match(r"(?i)-\d*d[\d%f]", word) else word for word in arguments]
        args, strays = self.parse_known_args(arguments)
        return self.parse_intermixed_args(arguments) if strays else args

    def arguments(self) -> list[argparse.Action]:
        return [action for action in self._actions if action.help != argparse.SUPPRESS]

    def flags(self) -> dict[str, argparse.Action]:
        return {flag: action for action in self.arguments() for flag in action.option_strings}


def parser_for(name: str) -> Parser:
    module_name, summary = SUBCOMMANDS[name]
    return _parser(f"solo {name}", module_name, description=f"{summary[0].upper()}{summary[1:]}.")


def bare_parser() -> Parser:
    """Of `solo` with no subcommand."""
    lines = "\n".join(f"  {name:<12}{summary}" for name, (_, summary) in SUBCOMMANDS.items())
    parser = _parser(
        "solo",
        "hosting",
        description="A tabletop adventure for one player, with no game master.\n"
        f"With no command, continue the latest game or choose a new one.\n\ncommands:\n{lines}",
    )
    parser.usage = "solo [COMMAND] [options]"
    parser.epilog = "`solo COMMAND --help` tells more. In a game, `help` is the manual."
    parser.formatter_class = argparse.RawDescriptionHelpFormatter
    parser.add_argument("--version", action="store_true", help="print solo's version")
    return parser


def _parser(prog: str, module_name: str, description: str) -> Parser:
    """Flags are taken only whole, or a new one could change what a script's short form means."""
    module = import_module(f"solo.tools.{module_name}")
    parser = Parser(prog=prog, description=description, allow_abbrev=False)
    module.add_arguments(parser)
    parser.set_defaults(run=module.run)
    return parser


def nearest(word: str, known: Iterable[str]) -> str:
    from difflib import get_close_matches

    word, known = word.lower(), list(known)
    begun = [name for name in known if len(word) > 2 and name.startswith(word)]
    return next(iter(begun or get_close_matches(word, known, 1, 0.65)), "")

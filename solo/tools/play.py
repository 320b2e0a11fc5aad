"""`solo play`: start an encounter or adventure."""

import argparse

from solo.game.opening import new_playthrough
from solo.game.sources import read_source
from solo.narration.text import Text, message
from solo.storage.names import shell_word
from solo.storage.shelf import Shelf
from solo.tools import play_flags
from solo.tools.hosting import flags_for_new_game, host
from solo.tools.saves_flag import add_saves_flag, shelf_of

_UNDER_WAY = 20  # Commands.


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "content", metavar="FILE_OR_NAME", help="a file, a folder, or a name from `solo list`"
    )
    parser.add_argument("--name", help="a name for the save; it never overwrites another")
    add_saves_flag(parser)
    play_flags.add_rule_flags(parser)
    play_flags.add_table_flags(parser)
    parser.add_argument(
        "--party", metavar="SAVE_OR_FILE", help="play with the party of a save or a hero file"
    )
    parser.add_argument("--at", metavar="SCENE", help="start an adventure in this scene")
    parser.add_argument("--ironman", action="store_true", help="no undo and no checkpoints")
    play_flags.add_watch_flag(parser)
    play_flags.add_screen_flags(parser)


def run(args: argparse.Namespace) -> int:
    flags, source = flags_for_new_game(args), read_source(args.content)
    play = new_playthrough(
        source, flags, shelf_of(args), name=args.name, party=args.party, at=args.at, ironman=args.ironman
    )
    if not (args.json or args.name):
        play.news += _under_way(shelf_of(args), source.name)
    return host(play, args)


def _under_way(shelf: Shelf, source: str) -> list[Text]:
    """A word for one who may have meant to resume."""
    last = shelf.last_written()
    about = last.about if last else None
    if not (last and about) or about.source != source or about.summary.finished or about.commits < _UNDER_WAY:
        return []
    return [
        message(f"This is a new game. `solo resume {shell_word(last.name)}` carries on your last.", "hint")
    ]

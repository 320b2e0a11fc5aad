"""`solo play`: start an encounter or adventure."""

import argparse
from contextlib import closing
from functools import partial

from solo.game import Game, OpenGame
from solo.game.launch import Flags
from solo.game.opening import new_playthrough
from solo.game.playthrough import Playthrough
from solo.game.sources import read_source
from solo.tools import play_flags, play_json
from solo.tools.saves_flag import add_saves_flag, shelf_of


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
    return host(play, args)


def flags_for_new_game(args: argparse.Namespace) -> Flags:
    """A player's lasting settings fill in for a flag, but never reach a program."""
    flags = play_flags.flags_of(args)
    if args.json or flags.reactions:
        return flags
    from solo.repl import load_preferences

    return flags._replace(reactions=load_preferences(shelf_of(args).folder).reactions)


def host(play: Playthrough, args: argparse.Namespace) -> int:
    """Hand the game to the terminal, or to a program."""
    watching = getattr(args, "watch", False)
    with closing(OpenGame(play)) as game:
        if watching:
            game.watch()
        if args.json:
            return play_json.serve(Game(game, args.view))
        from solo import repl

        poll = game.poll if watching else None
        folder, menu = shelf_of(args).folder, partial(_menu, args)
        return repl.run(game, folder, screen_reader=args.screen_reader, poll=poll, menu=menu)


def _menu(args: argparse.Namespace) -> int:
    """For `new` at the prompt. Of this game's flags, only those about the player carry over."""
    from solo.tools import play_menu

    return play_menu.run(argparse.Namespace(saves=args.saves, screen_reader=args.screen_reader, json=False))

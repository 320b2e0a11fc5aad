"""`solo` alone, which continues the latest game or offers the menu; and handing a game to its player."""

import argparse
import os
from collections.abc import Sequence
from contextlib import closing
from functools import partial

from solo.authoring import load_text
from solo.game import Game, OpenGame
from solo.game.launch import Flags
from solo.game.opening import new_playthrough, resumed_playthrough
from solo.game.playthrough import Playthrough
from solo.game.sources import Source, read_source
from solo.model.sheet import Recruit, Sheet
from solo.tools import play_flags, play_json
from solo.tools.saves_flag import add_saves_flag, shelf_of

FIRST_GAME = "first-fight"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_saves_flag(parser)
    play_flags.add_screen_flags(parser)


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
            served = Game(game, args.view)
            game.conversation.load_reader()  # A program's first command comes at once, unlike a person's.
            return play_json.serve(served)
        from solo import repl

        poll = game.poll if watching else None
        folder, menu = shelf_of(args).folder, partial(_another, args)
        return repl.run(game, folder, screen_reader=args.screen_reader, poll=poll, menu=menu)


def _another(args: argparse.Namespace, veterans: tuple[str, Sequence[Sheet]] | None) -> int:
    """For `new` and `onward`. Of this game's flags, only those about the player carry over."""
    return run(
        argparse.Namespace(saves=args.saves, screen_reader=args.screen_reader, json=False), *veterans or ()
    )


def run(args: argparse.Namespace, save: str = "", veterans: Sequence[Sheet] = ()) -> int:
    """With a `save`, its living heroes, the `veterans`, play whatever is chosen."""
    shelf, flags = shelf_of(args), flags_for_new_game(args)
    latest = shelf.latest_unfinished()
    kind, name = ("resume" if latest else "shipped"), FIRST_GAME
    party: tuple[Recruit, ...] = ()
    if not args.json:
        from solo.repl.menu import choose_game
        from solo.tools.saves import one_line

        pick = choose_game(
            shelf.folder,
            latest and one_line(latest),
            screen_reader=args.screen_reader,
            veterans=[sheet.name for sheet in veterans],
        )
        if pick is None:
            return 0
        kind, name, party, seed = pick
        flags = flags if seed is None else flags._replace(seed=seed)
    if latest and kind == "resume":
        return host(resumed_playthrough(shelf, None, play_flags.flags_of(args)), args)
    source = (
        _fresh_delve(veterans or [hero.sheet for hero in party]) if kind == "delve" else read_source(name)
    )
    return host(new_playthrough(source, flags, shelf, party=save or party or None), args)


def _fresh_delve(party: Sequence[Sheet]) -> Source:
    from solo.tools.delve import write_delve

    return Source(load_text(write_delve(int.from_bytes(os.urandom(2)), party)), "", {})

"""`solo` alone: continue the latest game, or offer a new one."""

import argparse
import os

from solo.authoring import load_text
from solo.game.opening import new_playthrough, resumed_playthrough
from solo.game.sources import Source, read_source
from solo.model.sheet import Recruit
from solo.tools import play_flags
from solo.tools.play import flags_for_new_game, host
from solo.tools.saves import one_line
from solo.tools.saves_flag import add_saves_flag, shelf_of

FIRST_GAME = "first-fight"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_saves_flag(parser)
    play_flags.add_screen_flags(parser)


def run(args: argparse.Namespace) -> int:
    shelf, flags = shelf_of(args), flags_for_new_game(args)
    latest = shelf.latest_unfinished()
    kind, name = ("resume" if latest else "shipped"), FIRST_GAME
    party: tuple[Recruit, ...] = ()
    if not args.json:
        from solo.repl import choose_game

        pick = choose_game(shelf.folder, latest and one_line(latest), screen_reader=args.screen_reader)
        if pick is None:
            return 0
        kind, name, party = pick
    if latest and kind == "resume":
        return host(resumed_playthrough(shelf, None, play_flags.flags_of(args)), args)
    source = _fresh_delve() if kind == "delve" else read_source(name)
    return host(new_playthrough(source, flags, shelf, party=party or None), args)


def _fresh_delve() -> Source:
    from solo.tools.delve import write_delve

    return Source(load_text(write_delve(int.from_bytes(os.urandom(2)))), "", {})

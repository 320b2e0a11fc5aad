"""Running the command in a crash report again."""

import traceback
from pathlib import Path

from solo.commands import Presentation
from solo.game.game import Game
from solo.game.open_game import OpenGame
from solo.game.opening import playthrough_of
from solo.model.base import from_data
from solo.storage.errors import SaveError
from solo.storage.packs import unpack


def replay(path: Path) -> str:
    """Play it in memory, and say what came of it."""
    save, crash = unpack(path)
    if crash is None:
        raise SaveError(f"{path}: it is a packed save, not a crash report. `solo saves unpack` opens it.")
    typed = str(crash.get("typed"))
    game = OpenGame(playthrough_of(save, None, from_data(crash.get("manner", {}), Presentation)))
    try:
        Game(game).send(typed)
    except Exception:
        return f"> {typed}\n{traceback.format_exc()}The failure happens again."
    return f"> {typed}\nThat command no longer fails. The report says:\n{crash.get('traceback')}"

"""The terminal that the player types in."""

from solo.repl.loop import run
from solo.repl.menu import Pick, choose_game
from solo.repl.preferences import load_preferences

__all__ = ["Pick", "choose_game", "load_preferences", "run"]

"""The terminal that the player types in."""

from solo.repl.loop import run
from solo.repl.preferences import load_preferences

__all__ = ["load_preferences", "run"]

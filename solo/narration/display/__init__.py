"""Draws the structs of `solo.views`, and the game's other displays, as text."""

from importlib import import_module
from typing import TYPE_CHECKING

from solo.narration.display.board import board_view, squares_showing
from solo.narration.display.clocks import clocks_view
from solo.narration.display.header import actions_left, toolbar_line
from solo.narration.display.prompts import odds_line, question_prompt, triggers_line

__all__ = [
    "actions_left", "board_view", "clocks_view", "examine", "look", "odds_line", "question_prompt", "recap",
    "sheet", "squares_showing", "status", "toolbar_line", "triggers_line", "why", "why_creature",
]  # fmt: skip

if TYPE_CHECKING:
    from solo.narration.display.looking import examine, look, recap
    from solo.narration.display.reasons import why, why_creature
    from solo.narration.display.sheets import sheet, status
else:

    def __getattr__(name):
        """The first screen of a game needs none of these, so they are imported when first used."""
        for module in ("sheets", "looking", "reasons") if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.{module}"), name, None):
                return found
        raise AttributeError(name)

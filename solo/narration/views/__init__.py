"""Draws the structs of `solo.views`, and the game's other displays, as text."""

from solo.narration.views.board import board_view, marked_map, squares_showing
from solo.narration.views.clocks import clocks_view
from solo.narration.views.header import actions_left, toolbar_line
from solo.narration.views.looking import examine, look, recap
from solo.narration.views.prompts import odds_line, question_prompt, triggers_line
from solo.narration.views.reasons import why, why_creature
from solo.narration.views.sheets import sheet, status
from solo.views import labels, visible

__all__ = [
    "actions_left", "board_view", "clocks_view", "examine", "labels", "look", "marked_map", "odds_line",
    "question_prompt", "recap", "sheet", "squares_showing", "status",
    "toolbar_line", "triggers_line", "visible", "why", "why_creature",
]  # fmt: skip

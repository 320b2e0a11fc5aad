"""What can be typed in a fight. The verbs are the ruleset's actions, so a new one needs nothing here."""

from solo.commands.fight.advice import completions, hint, list_moves, preview
from solo.commands.fight.lines import offered
from solo.commands.fight.orders import carry_out, lexicon_of, verbs
from solo.commands.fight.reach import REACH
from solo.commands.fight.turns import end_spent_turns
from solo.commands.fight.verbless import bare, point_across_rules

__all__ = [
    "REACH", "bare", "carry_out", "completions", "end_spent_turns", "hint", "lexicon_of",
    "list_moves", "offered", "point_across_rules", "preview", "verbs",
]  # fmt: skip

"""A command's chances, in a line."""

from solo.combat.actions import base as actions
from solo.combat.core import Fight
from solo.model.commands import Command
from solo.narration.grammar import percent


def odds_line(fight: Fight, command: Command) -> str:
    """ "65% to hit, needs 13", for a legal command. Empty if it rolls nothing."""
    odds = actions.odds(fight, command)
    if odds is None:
        return ""
    aim = "to hit" if fight.rules.actions[command.verb].using in ("attack", "spell", "item") else "to succeed"
    if odds.success >= 1 and odds.needs is None:
        return f"certain {aim}"
    return f"{percent(odds.success)} {aim}" + f", needs {odds.needs}" * (odds.needs is not None)

"""Group turns, Quick actions and Luck. Heroes roll all the d20s."""

from solo.rules.squad.ruleset import Squad

__all__ = ["Squad"]

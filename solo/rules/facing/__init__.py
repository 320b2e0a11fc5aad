"""Two actions a turn, Proficiency dice, and a front, sides and a rear to every fighter."""

from solo.rules.facing.ruleset import Facing

__all__ = ["Facing"]

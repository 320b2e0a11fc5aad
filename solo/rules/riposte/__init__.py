"""Every attack is opposed: the target chooses to block, dodge or strike back."""

from solo.rules.riposte.ruleset import Riposte

__all__ = ["Riposte"]

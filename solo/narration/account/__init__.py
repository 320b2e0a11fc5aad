"""The events of a fight, told. Tellers turn events into beats; beats are merged, and then written."""

from solo.narration.account import blows, bouts, deeds, fortunes, moves
from solo.narration.account.state import Account, Glance

TELLERS = blows.TELLERS | bouts.TELLERS | deeds.TELLERS | fortunes.TELLERS | moves.TELLERS

__all__ = ["TELLERS", "Account", "Glance"]

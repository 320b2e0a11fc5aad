"""The events of a fight, told. Tellers turn events into beats; beats are merged, and then written."""

from solo.narration.fight import actions, attacks, moves, rounds, status
from solo.narration.fight.batch import Before, EventBatch

TELLERS = attacks.TELLERS | rounds.TELLERS | actions.TELLERS | status.TELLERS | moves.TELLERS

__all__ = ["TELLERS", "Before", "EventBatch"]

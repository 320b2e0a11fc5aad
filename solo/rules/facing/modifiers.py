"""The named modifiers that count only under facing."""

from functools import cache

from solo.combat.modifiers import Hook
from solo.combat.odds import Judge

JUDGE = Hook[Judge]()
HAS_A_REAR = Hook[bool]()


@JUDGE.modifier("keen", "under facing, also scores a critical on a 20")
@cache  # Odds are remembered by their judge, so it must be the same function each time.
def _keen(judge: Judge) -> Judge:
    return lambda natural, second, spare: "critical" if natural == 20 else judge(natural, second, spare)


@HAS_A_REAR.modifier("all-round", "under facing, is never exposed at the sides or rear")
def _all_round(has_a_rear: bool) -> bool:
    return False

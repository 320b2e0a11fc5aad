"""A foe that cannot get at the heroes does not stand to be shot."""

import pytest

from solo.rules import RULESETS
from tests.arena import BOW, CLUB, duel


def shot_across_a_drop(map, rules):
    foes = {"orc": {"attacks": CLUB, "speed": 6}}
    fight = duel(map, {"brea": {"attacks": BOW}}, foes, rules=rules, reactions="never", d20=[19, 2])
    fight.send("attack orc", "end")
    return fight


@pytest.mark.parametrize("rules", RULESETS)
def test_it_gets_out_of_sight(rules):
    fight = shot_across_a_drop("@__1..>|.__.#..|.__.#..", rules)
    assert not fight.fight.sees(fight["brea"], fight["orc"])


def test_with_nowhere_to_hide_it_leaves():
    assert shot_across_a_drop("@__1..>", "squad")["orc"].morale == "fled"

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


@pytest.mark.parametrize(("morale", "offer"), [(9, "surrender"), ("none", "")])
def test_the_last_foe_left_offers_to_give_up_at_the_foot_of_a_drop(morale, offer):
    foes = {"orc": {"attacks": CLUB, "hp": 12, "morale": morale}}
    legend = {"V": {"terrain": "drop", "feet": 40}}
    fight = duel("@.1VV|...VV", foes=foes, legend=legend, reactions="never")
    fight.fight.put(fight["orc"], fight["orc"].at + 1)
    fight["orc"].triggers = ("half",)
    fight.send("end")
    assert fight["orc"].offer == offer

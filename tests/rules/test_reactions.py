"""Where turns are taken one at a time, a reaction comes back with its owner's turn."""

import pytest

from tests.arena import CLUB, duel


@pytest.mark.parametrize("rules", ["facing", "riposte"])
def test_a_new_round_does_not_bring_a_reaction_back(rules):
    # The order is Brea, the orc, Wick: the orc strikes at Wick, and then it is Brea's turn again.
    foes, initiative = {"orc": {"attacks": CLUB}}, {"d20": [18, 2, 10], "d4": [1, 1, 1]}
    fight = duel(".@1@.", foes=foes, rules=rules, reactions="never", first=None, **initiative)
    fight.send("end")
    assert fight.send("move e1").of("attack", occasion="opportunity")
    fight.send("end")
    assert (fight.state["round"], fight.state["active"]) == (2, "brea")
    assert not fight.send("move a1").of("attack")

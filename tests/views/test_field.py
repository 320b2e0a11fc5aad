"""What the answers about a fight may know of the field."""

from solo.combat import conditions
from solo.views.fight import seen_to_hide
from solo.views.ground import ways_out
from tests.arena import duel


def test_only_a_foe_who_was_seen_to_hide_is_known_to_be_hiding():
    foes = {"orc": {}, "lurker": {"conditions": ["hidden"]}}
    fight = duel("@..1..2", foes=foes, conditions={"veiled": {"grants": ["unseen"]}})
    for id in foes:
        conditions.give(fight.fight, fight[id], "veiled")
    assert seen_to_hide(fight.fight) == {"the orc": fight["orc"].at}


def test_exits_that_touch_are_one_way_out():
    fight = duel(">@..1.>|>......")
    assert [fight.fight.board.name(at) for at in ways_out(fight.fight, fight["brea"])] == ["a1", "g1"]

"""What keeps hiding and wrestling from winning every fight."""

import pytest

from tests.arena import duel


@pytest.mark.parametrize("verb", ["grapple", "trip", "shove", "disarm"])
def test_a_foe_two_sizes_larger_cannot_be_wrestled(verb):
    assert "too big" in duel("@1..|....|....", foes={"orc": {"size": "huge"}}).refusal(f"{verb} orc")


def test_nobody_hides_at_arms_length():
    assert "arm's length" in duel().refusal("hide")


def test_hiding_is_against_the_sharpest_enemy():
    fight = duel("@..12", foes={"orc": {}, "scout": {"skill": 17}})
    assert fight.send("hide").roll("test").against == 17


def test_a_foe_with_no_weapon_cannot_be_disarmed():
    foes = {"orc": {"attacks": {"bite": {"damage": "1d6", "tags": ["natural"]}}}}
    assert "no weapon" in duel(foes=foes).refusal("disarm orc")

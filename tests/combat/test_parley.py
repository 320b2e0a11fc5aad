"""Foes who beg, offer terms and call a retreat."""

import pytest

from solo.combat import morale
from solo.errors import Refusal
from tests.arena import duel
from tests.combat.test_guarding import foe_does

BAND = {
    "chief": {"leader": True, "morale": 8, "speed": 3},
    "thug": {"morale": 7, "speed": 3},
    "dog": {"morale": 6, "speed": 3, "surrenders": False},
}


def band(**keys):
    return duel("@1.23....>", foes=BAND, **keys)


def fates(fight):
    return [fight[id].morale for id in BAND]


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
@pytest.mark.parametrize(
    ("terms", "outcome", "after"),
    [
        ("surrender", "won", ["surrendered", "surrendered", "fled"]),
        ("leave", "won", ["fled"] * 3),
        ("yield", "surrendered", ["steady"] * 3),
    ],
)
def test_accepted_terms_end_the_fight(rules, terms, outcome, after):
    fight = band(rules=rules)
    foe_does(fight, "offer-terms", "chief", using=terms)
    told = fight.send("accept")
    assert (fight.state["outcome"], fates(fight)) == (outcome, after)
    assert not told.of("notice", what="shaken")


@pytest.mark.parametrize("answer", ["refuse", "attack chief"])
def test_a_side_that_is_refused_is_harder_to_break_and_does_not_ask_again(answer):
    fight = band(d20=[15])
    foe_does(fight, "offer-terms", "chief", using="leave")
    fight.send(answer)
    assert [morale.score(fight[id]) for id in BAND] == [10, 9, 8]
    assert "no such offer" in fight.refusal("accept")
    with pytest.raises(Refusal, match="once"):
        foe_does(fight, "offer-terms", "chief", using="leave")


def test_an_offer_lapses_at_its_makers_next_turn():
    fight = band()
    foe_does(fight, "offer-terms", "chief", using="leave")
    fight.send("end")
    assert (fight["chief"].offer, morale.score(fight["chief"])) == ("", 8)


def test_only_a_foe_with_cause_begs_and_only_for_itself():
    fight = band()
    with pytest.raises(Refusal, match="no cause"):
        foe_does(fight, "beg", "thug")
    fight["thug"].hp = 3
    foe_does(fight, "beg", "thug")
    fight.send("accept thug")
    assert fates(fight) == ["steady", "surrendered", "steady"]
    assert "Only foes" in fight.refusal("beg")


def test_a_retreat_is_the_leaders_to_call_and_takes_the_whole_side():
    fight = band()
    with pytest.raises(Refusal):
        foe_does(fight, "call-retreat", "thug")
    foe_does(fight, "call-retreat", "chief")
    assert fates(fight) == ["fleeing"] * 3


def test_beasts_cry_and_the_mindless_are_silent():
    fight = duel("@123", foes={"thug": BAND["thug"], "dog": BAND["dog"], "bones": {}})
    assert [morale.voice(fight[id]) for id in ("thug", "dog", "bones")] == ["words", "cries", "silence"]

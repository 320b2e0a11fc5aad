"""What the cunning level foresees."""

import pytest

from solo.ai.cunning.forecast import Forecast
from solo.ai.cunning.turns import TurnPlan
from solo.ai.cunning.wounds import Wounds
from solo.ai.situation import Situation
from tests.arena import BOW, CLUB, duel

THUG = {"attacks": CLUB, "speed": 6}
MAUL = {"maul": {"damage": "2d8"}}


def forecast_for(fight, id):
    return Forecast(Situation(fight.fight, fight[id]))


def blow(fight, target):
    brea = fight["brea"]
    return TurnPlan(brea.at, brea.at, fight[target], brea.stats.melee)


def test_a_wound_makes_standing_less_likely_and_never_leaves_less_than_nothing():
    wounds, stands = Wounds([10.0], [5.0], [1.0], 4.0), [1.0]
    for _ in range(6):
        wounds.wear(0, 0.65, 6.5)
        stands.append(wounds.stands[0])
        assert wounds.left[0] > 0
    assert stands == sorted(stands, reverse=True)
    assert (stands[1] > 0.85, 0.4 < stands[2] < 0.7, stands[6] < 0.1) == (True, True, True)


def test_the_hidden_take_no_part():
    fight = duel("@..1.2", foes={"orc": THUG, "lurker": {"conditions": ["hidden"]}})
    assert [creature.id for creature in forecast_for(fight, "brea").cast] == ["brea", "orc"]


def test_a_crowd_of_friends_does_not_crowd_out_the_enemy():
    fight = duel("@.......111111|........111111", foes={"orc": THUG})
    cast = forecast_for(fight, "orc").cast
    assert (len(cast), fight["brea"] in cast) == (10, True)


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
def test_felling_the_dangerous_one_comes_out_best(rules):
    fight = duel("1@2", foes={"orc": {"hp": 2, "attacks": MAUL}, "post": {"hp": 2}}, rules=rules)
    forecast = forecast_for(fight, "brea")
    orc, post = (forecast.lead(forecast.after(blow(fight, id))) for id in ("orc", "post"))
    assert orc > post


def test_it_knows_who_can_get_at_a_square():
    archer = {"attacks": {"bow": BOW["bow"] | {"range": 4}}, "zone": "backline"}
    fight = duel("2.....@.......1", foes={"orc": THUG, "archer": archer})
    threats = forecast_for(fight, "brea").threats
    assert [[c.id for c in threats(square)] for square in (4, 6, 7)] == [["archer"], [], ["orc"]]


@pytest.mark.parametrize(("level", "target"), [("tactical", "wick"), ("cunning", "brea")])
def test_it_leaves_to_a_friend_the_one_that_the_friend_cannot_miss(level, target):
    sure = {"attacks": {"spike": {"damage": "1d4+9", "sure": True}}}
    heroes = {"brea": {"hp": 9}, "wick": {"hp": 3}}
    fight = duel("@1@2", heroes, {"orc": THUG, "trap": sure}, level=level, reactions="never")
    assert fight.send("end").of("attack", actor="orc")[0].target == target


def test_it_dashes_in_to_fell_a_shooter_before_it_shoots_again():
    heroes = {"brea": {"hp": 5, "attacks": BOW, "zone": "backline"}}
    fight = duel("@..........1", heroes, {"orc": THUG}, rules="facing", level="cunning", d20=[19])
    told = fight.send("end")
    assert (bool(told.of("act", verb="dash")), told.of("attack")[0].target) == (True, "brea")
    assert "Brea" in fight["orc"].reason

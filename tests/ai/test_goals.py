"""Both sides play for a fight's `win` and `lose`."""

import pytest

from solo import ai
from solo.rules import RULESETS
from tests.arena import BOW, CLUB, duel

THUG = {"attacks": CLUB, "speed": 6}
everywhere = pytest.mark.parametrize("rules", RULESETS)
at_any_level = pytest.mark.parametrize("level", ["naive", "tactical", "cunning"])


def played_out(fight, most=40):
    for _ in range(most):
        if not fight.state["outcome"]:
            fight.send("auto")
    return fight.state["outcome"]


@everywhere
def test_foes_go_for_the_one_whose_death_loses_it(rules):
    allies = {"clerk": {"hp": 30, "speed": 0, "at": "h1"}}
    fight = duel(
        "@..1....|........",
        foes={"orc": THUG},
        allies=allies,
        lose="clerk.dead",
        rules=rules,
        reactions="never",
    )
    assert fight.send("end").of("attack", actor="orc")[0].target == "clerk"
    assert fight["orc"].reason == "the fight turns on the clerk"


@everywhere
@at_any_level
def test_an_ally_walks_to_the_square_that_wins(rules, level):
    allies = {"clerk": {"hp": 30, "speed": 3, "at": "a2"}}
    rows = "@..1............|................"
    fight = duel(
        rows,
        foes={"orc": THUG | {"hp": 5}},
        allies=allies,
        win="clerk.at == 'p2'",
        lose="clerk.dead",
        rules=rules,
        level=level,
        reactions="auto",
    )
    assert played_out(fight) == "won"


@everywhere
@at_any_level
def test_a_leader_who_is_wanted_alive_is_never_killed(rules, level):
    heroes = {"brea": {"hp": 200}, "wick": {"attacks": BOW, "zone": "backline"}}
    foes = {"boss": THUG | {"hp": 4, "morale": 12}}
    fight = duel(
        "@...1|@....", heroes, foes, win="boss.surrendered", rules=rules, level=level, reactions="auto"
    )
    assert played_out(fight) == "won"


@at_any_level
def test_a_thing_is_fetched_before_the_way_out_is_taken(level):
    keys = {"objects": {"n1": "rope"}, "win": "has rope and brea.at == 'a2'"}
    fight = duel("@.............|......1.......", level=level, **keys)
    assert played_out(fight, 6) == "won"


def test_levers_are_pulled_for_the_count_that_wins():
    stunts = {
        id: {"text": "Pull.", "at": at, "success": {"add": {"pulled": 1}}}
        for id, at in (("near", "c1"), ("far", "n1"))
    }
    fight = duel("@.............|......1.......", foes={"orc": {"hp": 1}}, stunts=stunts, win="pulled >= 2")
    assert played_out(fight, 8) == "won"


def test_a_thief_runs_for_the_exit_and_is_held():
    fight = duel("@..1.........>", foes={"thief": THUG}, lose="thief.fled")
    assert (fight.send("end").of("act", verb="flee") != [], fight.state["outcome"]) == (True, "lost")
    advice = ai.hint(duel("@1.........>", foes={"thief": THUG | {"hp": 200}}, lose="thief.fled").fight)
    assert (advice.verb, advice.why) == ("grapple", "the thief must not get away")


def test_those_who_need_only_hold_out_do_not_go_looking_for_trouble():
    fight = duel("@" + "." * 20 + "1", foes={"orc": THUG | {"speed": 1}}, win="round > 3")
    assert ai.hint(fight.fight).why == "time is on your side"
    assert (played_out(fight), fight.at("brea")) == ("won", "a1")


@at_any_level
def test_an_empty_field_is_waited_out_quietly(level):
    fight = duel("@1...", foes={"orc": {"hp": 1}}, win="round > 4", level=level, d20=[19])
    fight.send("auto")
    assert not fight.send("auto").of("act")
    assert played_out(fight) == "won"

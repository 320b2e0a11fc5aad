"""Protecting a friend, holding a gap and covering a retreat."""

import pytest

from solo.combat import conditions, falls, morale, routes
from solo.combat.actions import base as actions
from solo.model.commands import Command
from tests.arena import CLUB, duel

EVERY_RULESET = pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
DOORWAY = "..#...|.@/..1|..#..."


def foe_does(fight, verb, actor="orc", **keys):
    context = fight.fight
    context.events.clear()
    heroes, context.active, fight[actor].actions = context.active, [fight[actor]], 1
    fight[actor].movement, fight[actor].done = fight[actor].stats.speed, False
    try:
        actions.perform(context, Command(verb, actor, **keys))
    finally:
        context.active = heroes
    return context.events


@EVERY_RULESET
def test_a_protector_takes_every_attack_until_its_next_turn(rules):
    foes = {"orc": {"attacks": CLUB}}
    fight = duel("@...|..@1|....", foes=foes, rules=rules, reactions="never")
    fight.send("brea protect wick")
    fight["brea"].reactions = 0
    for _ in range(2):
        foe_does(fight, "attack", target="wick")
        assert [e.target for e in fight.fight.events if type(e).__name__ == "Attack"] == ["brea"]
    while fight.fight.round == 1:
        fight.send("end")
    assert not fight["brea"].stance


def test_the_odds_against_a_protected_foe_are_those_against_its_protector():
    fight = duel("@12", foes={"orc": {}, "guard": {"ac": 20}})
    foe_does(fight, "protect", "guard", target="orc")
    assert fight.odds("attack orc").needs == 21
    conditions.give(fight.fight, fight["guard"], "stunned")
    assert fight.odds("attack orc").needs == 13


@EVERY_RULESET
def test_holding_a_doorway_strikes_the_first_to_come(rules):
    fight = duel(DOORWAY, foes={"orc": {"attacks": CLUB, "speed": 6}}, rules=rules, reactions="auto")
    fight.send("hold-door")
    assert fight.at("brea") == "c2"
    assert "defending" in fight["brea"].conditions
    falls.push(fight.fight, fight["orc"].at, 1, fight["brea"], 1)
    assert fight.at("brea") == "c2"
    first = next(e for e in foe_does(fight, "attack", target="brea") if type(e).__name__ == "Attack")
    assert (first.actor, first.occasion, fight["brea"].stance) == ("brea", "readied", "held")


def test_open_ground_cannot_be_held_but_a_friend_narrows_it():
    assert "no doorway" in duel(".....|.@..1|.....").refusal("hold-door")
    fight = duel("#####|.@..1|.@...|#####")
    fight.send("brea hold-door")
    assert (fight.at("brea"), fight["brea"].stance) == ("b2", "holding")


def test_a_covered_runner_draws_no_strike_and_is_harder_to_hit():
    fight = duel("2@1....>", foes={"thug": {"morale": 7, "speed": 3}, "orc": {"attacks": CLUB}})
    morale.retreat(fight.fight, fight["thug"])
    assert routes.watchers(fight.fight, fight["thug"])
    foe_does(fight, "cover-retreat")
    assert not routes.watchers(fight.fight, fight["thug"])
    assert fight.odds("attack thug").success == pytest.approx(0.65**2)


def test_a_doorway_is_chosen_over_a_nearer_gap_beside_a_friend():
    fight = duel("...#...|.../..1|.@@#...")
    fight.send("wick hold-door")
    assert fight.at("wick") == "d2"

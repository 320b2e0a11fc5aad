"""Rulings that are easy to get wrong at their edges, from the foes' side as well as the heroes'."""

import pytest

from solo.combat import conditions
from solo.model.commands import Command
from solo.rules.riposte import ammunition
from tests.arena import BOW, CLUB, duel

PIKE = {"attacks": {"pike": {"damage": "1d8", "reach": 2}}}
ASLEEP = {"conditions": ["incapacitated"]}


def test_reach_engages():
    fight = duel("..@..|.....|@.1.@", dict.fromkeys(("a", "b", "c"), PIKE), rules="facing")
    assert fight.fight.rules.arcs(fight.fight, fight["orc"]) == {"a": "front", "b": "side", "c": "side"}
    assert ("outnumbered", 2) in fight.send("attack orc").roll("attack").parts


def test_sleepers_hold_no_front_and_outnumber_nobody():
    fight = duel(".@.|@1@", {"a": {}, "b": ASLEEP, "c": ASLEEP}, rules="facing")
    assert "outnumbered" not in dict(fight.send("attack orc").roll("attack").parts)
    fight = duel("1@2", foes={"first": {}, "second": {}}, rules="facing")
    conditions.give(fight.fight, fight["first"], "incapacitated")
    conditions.cure(fight.fight, fight["first"], "incapacitated")
    assert fight.fight.rules.front(fight.fight, fight["brea"]) is fight["second"]


@pytest.mark.parametrize(
    ("d20", "d4", "held"),
    [([2, 20], [2, 4], True), ([19, 3], [1, 3], False), ([3, 1], [1, 4], True), ([4, 2], [4, 2], True)],
)
def test_a_critical_counts_on_either_side_of_a_contest(d20, d4, held):
    fight = duel(heroes={"brea": {"might": 0}}, rules="facing", d20=d20, d4=d4)
    fight.send("grapple orc")
    assert ("grappled" in fight["orc"].conditions) == held


def test_thunder_ticks_the_alarm_once_and_wakes_and_warns_the_foes():
    hero = {"attacks": {"clap": {"damage": 1, "type": "thunder"}}}
    clocks = {"alarm": 4, "tide": 4, "dogs": {"size": 4, "ticks_on": ["noise"]}}
    fight = duel(
        "@1..2", {"brea": hero}, {"orc": {}, "far": ASLEEP}, rules="facing", clocks=clocks, surprised=["foes"]
    )
    told = fight.send("attack orc", "attack orc")
    assert [tick.clock for tick in told.of("tick")] == ["alarm", "dogs"]
    assert (fight["far"].conditions, fight["far"].surprised) == ({}, False)


@pytest.mark.parametrize("reaction", ["block", "dodge"])
def test_a_natural_twenty_always_stops_the_blow(reaction):
    fight = duel(foes={"orc": {"skill": 18, "attacks": CLUB}}, rules="riposte", d20=[19, 20])
    assert fight.send("end", reaction).of("miss", how=reaction)


def test_a_natural_twenty_under_riposte_is_a_critical_moment_and_no_more():
    when = {"critical": {"say": "Ha."}}
    told = duel(rules="riposte", when=when, d20=[20, 2], d8=[1]).send("attack orc")
    assert (told.damage("orc"), len(told.of("say"))) == (4, 1)


def test_the_surprised_do_not_go_twice():
    fight = duel(rules="riposte", first=None, surprised=["heroes"], d20=[20, 10])
    assert fight.opening.roll("initiative").result == "success"


def test_no_recovery_roll_is_certain():
    fight = duel(
        heroes={"brea": {"hp": 1, "recovery": 12}}, foes={"orc": {"attacks": CLUB}}, rules="riposte", d20=[19]
    )
    fight.send("end", "pass")
    assert fight.asked["recover"].chance == pytest.approx(0.95)


@pytest.mark.parametrize(("target", "dice"), [("near", 2), ("far", 1)])
def test_help_under_riposte_is_against_a_foe_next_to_the_helper(target, dice):
    fight = duel("1@.@..2", {"brea": {}, "wick": {"attacks": BOW}}, {"near": {}, "far": {}}, rules="riposte")
    assert len(fight.send("help wick", "end", f"attack {target}").roll("attack").dice) == dice


def test_a_bow_runs_out_under_riposte():
    bow = {"bow": BOW["bow"] | {"ammo": 2, "loading": True}}
    fight = duel("@..1", {"brea": {"attacks": bow}}, rules="riposte")
    fight.send("attack orc", "end")
    assert ammunition.left(fight["brea"]) == {"bow": 1}
    assert fight.send("attack orc").of("notice", what="no-ammo")
    assert (fight["brea"].minor, fight["brea"].stats.shot) == (0, None)


def test_a_reroll_is_hindered_as_the_roll_was():
    fight = duel(heroes={"brea": {"luck": 2, "conditions": ["prone"]}}, d20=[2, 3, 15, 2])
    fight.send("attack orc")
    assert fight.asked["reroll"].chance == pytest.approx(0.65**2)
    assert fight.send("reroll").roll("attack").natural == 2


@pytest.mark.parametrize("lines", [("cast with mend", "max"), ()])
def test_luck_makes_healing_its_maximum(lines):
    fight = duel(heroes={"brea": {"luck": 2, "mana": 5, "spells": ["mend"]}}, d8=[1])
    fight["brea"].hp = 1
    if lines:
        fight.send(*lines)
    else:
        fight.session.perform(Command("cast", "brea", using="mend", lucky=True))
    mend = fight["brea"].stats.powers["mend"]
    assert fight["brea"].hp == 1 + mend.power.heal.top_faces + mend.added
    assert (fight.state["creatures"]["brea"]["luck"], fight["brea"].lucky) == (1, False)


def test_a_rule_that_cannot_apply_says_so():
    archer = {"orc": {"attacks": BOW}}
    assert duel("@...1", foes=archer, d20=[20]).send("end").of("notice", what="no-free-attack")
    assert duel(surprised=["heroes"]).opening.of("notice", what="first-though-surprised")
    assert duel("@...1", {"brea": {"hp": 1}}, archer, d20=[2]).send("end").of("notice", what="no-death-roll")


def test_a_number_in_a_name_is_not_given_to_a_namesake():
    fight = duel("@123", foes={"a": {"name": "rat"}, "b": {"name": "rat"}, "c": {"name": "rat 2"}})
    assert [fight[id].number for id in "abc"] == [1, 3, 0]


def test_a_goal_that_names_a_square_keeps_the_grid_under_bands():
    fight = duel(
        "@..|..1", rules="facing", house={"distance": "bands"}, goal="Get out.", win="brea.at == 'b1'"
    )
    fight.send("move b1")
    assert fight.state["outcome"] == "won"


def test_a_stunts_number_can_be_a_formula():
    stunts = {"rope": {"text": "Cut it.", "test": {"attribute": "might", "against": "10 + round * 4"}}}
    fight = duel(stunts=stunts)
    assert fight.odds("stunt with rope").needs == fight.send("stunt with rope").roll("test").needs == 14


def test_dodging_helps_against_a_trap():
    fight = duel("@...1", rules="riposte", traps={"snare": {"at": "b1", "power": {"damage": 1}}})
    assert fight.send("defend", "move b1").roll("defense").favored == ("defending",)

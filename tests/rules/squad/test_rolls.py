"""Accuracy, defence, criticals, skill tests and Luck."""

import pytest

from solo.combat import conditions, morale
from solo.rules.luck import LUCK
from tests.arena import BOW, CLUB, duel

ARMED = {"orc": {"attacks": CLUB}}
LUCKY = {"brea": {"luck": 3}}


@pytest.mark.parametrize(("rank", "bonus"), [("untrained", 0), ("trained", 2), ("expert", 4), ("master", 6)])
def test_accuracy_is_d20_plus_aptitude_plus_attribute(rank, bonus):
    fight = duel(heroes={"brea": {"aptitudes": {"blade": rank}}}, d20=[10])
    assert fight.send("attack orc").roll("attack").total == 10 + bonus + 3


def test_an_attack_takes_the_highest_rank_among_its_tags():
    knife = {
        "aptitudes": {"blade": "trained", "finesse": "expert"},
        "attacks": {"knife": {"damage": "1d4", "tags": ["blade", "finesse"]}},
    }
    assert duel(heroes={"brea": knife}, d20=[10]).send("attack orc").roll("attack").total == 10 + 4 + 3


@pytest.mark.parametrize(
    ("house", "result", "needs"), [({}, "failure", 13), ({"ties_hit": "true"}, "success", 12)]
)
def test_equal_misses_unless_ties_hit(house, result, needs):
    roll = duel(house=house, d20=[7]).send("attack orc").roll("attack")
    assert (roll.total, roll.against, roll.needs, roll.result) == (12, 12, needs, result)


def test_a_creature_with_no_ac_has_ten_plus_dexterity_armor_and_shield():
    foe = {"ac": None, "dexterity": 2, "armor": 3, "shield": 1}
    assert duel(foes={"orc": foe}).send("attack orc").roll("attack").against == 16


@pytest.mark.parametrize(
    ("map", "chance"),
    [("@1@", 0.75), ("@..|.1.|..@", 0.75), ("@1.|..@", 0.65), ("@1|@.", 0.65), ("@1.@", 0.65)],
)
def test_flanking_from_opposite_sides_or_corners_adds_two(map, chance):
    assert duel(map).odds("brea attack orc").success == chance


def test_flanking_serves_both_and_a_big_target_too_but_no_shot():
    assert duel("@1@").odds("wick attack orc").success == 0.75
    assert duel("@1..|...@", foes={"orc": {"size": "large"}}).odds("brea attack orc").success == 0.75
    told = duel("@1@", {"brea": {"attacks": BOW}, "wick": {}}).send("brea attack orc")
    assert "flanking" not in dict(told.roll("attack").parts)


def test_flanking_foes_give_minus_two_to_the_defence():
    told = duel("1@2", foes=ARMED | {"other": {}}, d20=[10]).send("end")
    assert (told.roll("defense").total, told.roll("defense").against) == (8, 12)


@pytest.mark.parametrize(("defense", "bonus"), [("dodge", 1 + 2 + 1), ("endure", 3 + 4), ("resolve", 2 + 6)])
def test_each_defence_has_its_attribute_and_only_dodge_the_shield(defense, bonus):
    hero = {
        "dexterity": 1,
        "presence": 2,
        "shield": 1,
        "aptitudes": {"dodge": "trained", "endure": "expert", "resolve": "master"},
    }
    foe = {"skill": 15, "attacks": {"blow": {"damage": "1d6", "defense": defense}}}
    told = duel(heroes={"brea": hero}, foes={"orc": foe}, d20=[5]).send("end")
    assert (told.roll("defense").actor, told.roll("defense").total, told.roll("defense").against) == (
        "brea",
        5 + bonus,
        15,
    )
    assert not told.rolls("attack")


@pytest.mark.parametrize(("d20", "amount"), [(12, 0), (11, 4)])
def test_an_equal_defence_succeeds(d20, amount):
    assert duel(foes=ARMED, d20=[d20], d6=[4]).send("end").damage("brea") == amount


@pytest.mark.parametrize(
    ("defense", "armor", "amount"), [("dodge", 3, 1), ("endure", 5, 0), ("resolve", 3, 4)]
)
def test_armor_subtracts_from_all_but_resolve_attacks(defense, armor, amount):
    foe = {"attacks": {"blow": {"damage": "1d6", "defense": defense}}}
    assert (
        duel(heroes={"brea": {"armor": armor}}, foes={"orc": foe}, d20=[2], d6=[4]).send("end").damage("brea")
        == amount
    )


def test_a_favored_foe_makes_the_defence_hindered():
    fight = duel(foes={"orc": {"attacks": CLUB, "conditions": ["helped"]}}, d20=[18, 4])
    assert fight.send("end").roll("defense").natural == 4


def test_favored_and_hindered_never_stack_and_any_of_each_cancel():
    fight = duel(d20=[5, 9, 19])
    for condition in ("helped", "hidden"):
        conditions.give(fight.fight, fight["brea"], condition)
    conditions.give(fight.fight, fight["orc"], "prone")
    assert fight.odds("attack orc").success == pytest.approx(1 - 0.35**2)
    conditions.give(fight.fight, fight["brea"], "frightened")
    assert fight.send("attack orc").roll("attack").dice == (5,)


def test_a_natural_20_hits_and_doubles_the_total_before_armor():
    told = duel(foes={"orc": {"ac": 40, "armor": 2}}, d20=[20], d8=[4]).send("attack orc")
    assert (told.roll("attack").result, told.damage("orc")) == ("critical", 7 * 2 - 2)


def test_a_natural_1_fails():
    assert duel(foes={"orc": {"ac": 2}}, d20=[1]).send("attack orc").roll("attack").result == "fumble"


def test_a_critical_defence_takes_no_damage_and_gives_a_free_attack():
    fight = duel(foes={"orc": {"attacks": CLUB, "skill": 30}}, d20=[20, 15], d8=[4])
    assert fight.send("withdraw", "end").damage("brea") == 0
    assert fight.send("strike").damage("orc") == 7


@pytest.mark.parametrize(
    ("d20", "result", "luck"), [(20, "critical", 1), (7, "success", 0), (6, "failure", 0)]
)
def test_an_equal_skill_test_succeeds_and_a_critical_gains_luck(d20, result, luck):
    fight = duel(heroes={"brea": {"wits": 1, "aptitudes": {"perception": "trained"}}}, d20=[d20])
    assert fight.send("search").roll("test").result == result
    assert LUCK(fight["brea"]) == luck


def test_luck_is_rolled_on_its_die_before_play():
    assert LUCK(duel(heroes={"brea": {"luck": "1d6"}}, d6=[5])["brea"]) == 5


def test_luck_makes_a_roll_favored():
    fight = duel(heroes=LUCKY, d20=[3, 15])
    assert fight.odds("attack orc with luck").critical == 39 / 400
    assert fight.send("attack orc with luck").roll("attack").natural == 15
    assert LUCK(fight["brea"]) == 2


def test_luck_rerolls_once_and_the_reroll_stands():
    fight = duel(heroes=LUCKY, d20=[5, 2])
    fight.send("attack orc")
    assert fight.asked["reroll"].chance == 0.65
    assert fight.send("reroll").roll("attack").total == 7
    assert (fight.asked, LUCK(fight["brea"])) == (None, 2)


@pytest.mark.parametrize(("d20", "amount"), [(15, 11), (20, 22)])
def test_luck_deals_maximum_damage_and_doubling_comes_after(d20, amount):
    fight = duel(heroes=LUCKY, d20=[d20])
    assert fight.send("attack orc", "max").damage("orc") == amount
    assert LUCK(fight["brea"]) == 2


def test_with_no_luck_nothing_is_asked():
    fight = duel(d20=[2])
    assert "no Luck left" in fight.refusal("attack orc with luck")
    fight.send("attack orc")
    assert fight.asked is None


def test_a_contest_is_the_heros_roll_against_the_foes_skill():
    fight = duel("@1.", d20=[9])
    assert fight.odds("shove orc").success == 0.6
    assert len(fight.send("shove orc").rolls("test")) == 1
    assert fight.at("orc") == "c1"


def test_a_friend_who_cannot_act_does_not_flank():
    fight = duel("@1@")
    conditions.give(fight.fight, fight["wick"], "stunned")
    assert fight.odds("brea attack orc").success == pytest.approx(0.65)


def test_a_foe_who_is_running_does_not_flank():
    fight = duel("1@2", foes={"orc": {"attacks": CLUB}, "runner": {"speed": 6}})
    orc, brea = fight["orc"], fight["brea"]
    assert fight.fight.rules.advantage_squares(fight.fight, orc, brea)
    for trigger in ("shake", "break"):
        morale.DRIVER.fire(trigger, fight.fight, fight["runner"])
    assert fight["runner"].morale == "fleeing"
    assert not fight.fight.rules.advantage_squares(fight.fight, orc, brea)


def test_a_point_of_luck_favors_one_roll_only():
    fight = duel(heroes=LUCKY, reactions="never")
    told = fight.send("luck", "attack orc", "end", "attack orc")
    assert [len(roll.dice) for roll in told.rolls("attack")] == [2, 1]


@pytest.mark.parametrize(("lurking", "luck"), [(False, 1), (True, 2)])
def test_searching_again_earns_luck_only_if_there_is_something_to_find(lurking, luck):
    fight = duel("@..1", d20=[20, 20])
    fight.send("search", "end")
    if lurking:
        conditions.give(fight.fight, fight["orc"], "hidden")
    assert fight.send("search").roll("test").result == "critical"
    assert LUCK(fight["brea"]) == luck


def test_maximum_damage_is_told_as_a_roll_and_does_not_explode():
    hero = {"luck": 1, "attacks": {"axe": {"damage": "1d6!2"}}}
    told = duel("@1", {"brea": hero}, d20=[19]).send("attack orc", "max")
    assert [(roll.actor, roll.natural, roll.total) for roll in told.rolls("damage")] == [("brea", 6, 9)]
    assert told.damage("orc") == 9

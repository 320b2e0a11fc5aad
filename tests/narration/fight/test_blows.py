import re

import pytest

from solo.dice import parse_dice
from solo.model.powers import Power
from solo.narration.weapons import manner_of, missile_noun
from tests.arena import BOW, CLUB
from tests.narration.narrated import Narrated

HIT = {"hit.cut": ["{actor} {~cuts} {target}."], "miss.cut": ["{actor} {~misses} {target}."]}
THUG = {"orc": {"attacks": CLUB, "speed": 6}}


def test_a_hit_gives_its_damage_and_its_roll():
    told = Narrated(d20=[14], d8=[4], phrases=HIT).send("attack orc")
    assert told == "Brea cuts the orc: 7 damage. (14 + 5 = 19, needed 13)"


def test_levels_of_detail():
    brief, full = (
        Narrated(d20=[14], d8=[4], phrases=HIT, detail=d).send("attack orc") for d in ("brief", "full")
    )
    assert brief == "Brea cuts the orc: 7 damage."
    assert "14 on the d20 + 3 might + 2 trained = 19, needing 13" in full
    assert "4 on 1d8 + 3 might = 7" in full


def test_flanking_and_a_critical_are_named():
    assert "14 + 7 = 21, needed 13; flanking)" in Narrated("@1@", d20=[14]).send("attack orc")
    assert "a critical, 14 damage. (natural 20)" in Narrated(d20=[20], d8=[4]).send("attack orc")


def test_facing_shows_both_dice():
    assert "(14 + 2 + 3 = 19, needed 12)" in Narrated(rules="facing", d20=[14], d6=[2]).send("attack orc")
    assert "(4 on both dice)" in Narrated(rules="facing", d20=[4], d6=[4]).send("attack orc")


def test_riposte_shows_the_opposing_roll():
    told = Narrated(rules="riposte", d20=[14, 3]).send("attack orc")
    assert re.search(r"\(14 \+ 3 = 17 against (Block|Dodge) 5\)", told)


def test_a_miss_is_told_once_across_a_question():
    fight = Narrated(heroes={"brea": {"luck": 3}}, d20=[2], phrases=HIT | {"miss-stands": ["So be it."]})
    assert fight.send("attack orc") == "Brea misses the orc. (2 + 5 = 7, needed 13)"
    assert fight.prompt == "Spend 1 of Brea's 3 Luck to reroll? 65% to hit. [reroll/pass]"
    assert fight.send("pass") == "So be it."


def test_a_reroll_carries_the_same_attack_on():
    fight = Narrated(heroes={"brea": {"luck": 1}}, d20=[2, 15], d8=[1], phrases=HIT)
    fight.send("attack orc")
    assert fight.send("reroll").endswith("cuts the orc: 4 damage. (15 + 5 = 20, needed 13)")
    assert fight.why().count("on the d20") == 2


def test_resistance_immunity_and_armor_are_explained():
    def against(**sheet):
        return Narrated(foes={"orc": sheet}, d20=[14], d8=[3]).send("attack orc")

    assert "3 damage, halved by resistance" in against(resist=["slashing"])
    assert "12 damage, doubled" in against(vulnerable=["slashing"])
    assert "immune to slashing" in against(immune=["slashing"])
    assert "armor" in against(armor=9)


def test_a_foes_hit_points_are_never_given():
    fight = Narrated(foes={"orc": {"hp": 37}}, d20=[14], d8=[8])
    assert not re.search("37|26", fight.send("attack orc") + fight.why() + fight.board())


def test_a_beast_has_no_guard_to_get_under():
    fight = Narrated(foes={"ooze": {"hp": 900}}, d20=[15] * 40)
    told = fight.send(*["attack ooze", "end"] * 40)
    assert not re.search("guard|shoulder|forearm|shield|armor", told)


def test_a_bow_hits_with_an_arrow():
    fight = Narrated("@...1", heroes={"brea": {"attacks": BOW}}, d20=[15] * 12, foes={"orc": {"hp": 300}})
    told = fight.send(*["attack orc", "end"] * 12)
    assert "arrow" in told
    assert "bow" not in told


@pytest.mark.parametrize(
    ("name", "keys", "manner", "arrives"),
    [
        ("heavy crossbow", {"range": 9, "type": "piercing"}, "shot", "bolt"),
        ("bite", {"type": "piercing"}, "bite", "bite"),
        ("claws", {"type": "slashing"}, "claw", "claws"),
        ("gulp", {}, "other", "gulp"),
        ("ladle", {"tags": ("blunt",)}, "blunt", "ladle"),
        ("warhammer", {}, "blunt", "warhammer"),
        ("slam", {}, "other", "slam"),
        ("spear", {"type": "piercing"}, "stab", "spear"),
        ("fire breath", {"type": "fire", "area": 2}, "magic", "fire breath"),
    ],
)
def test_the_manner_follows_the_weapon(name, keys, manner, arrives):
    power = Power(name, damage=parse_dice("1d6"), **keys)
    assert (manner_of(power), missile_noun(power).name) == (manner, arrives)


def test_the_reaction_question_gives_the_odds_of_each_answer():
    fight = Narrated(rules="riposte", foes=THUG)
    fight.send("end")
    question, block, dodge, counter = fight.prompt.split("\n")
    assert question == "How does Brea meet the orc's club? [block/dodge/counter/pass]"
    assert (block.split()[:2], dodge.split()[:2]) == (["block", "53%"], ["dodge", "39%"])
    assert counter.split()[:2] == ["counter", "57%"]


def test_a_counter_that_turns_the_blow_tells_both_wounds():
    fight = Narrated(rules="riposte", foes=THUG, d20=[2, 18], d8=[2], d6=[6])
    told = fight.send("end", "counter", "redirect orc")
    assert re.search(r"against Counter 21.*5 damage.*own club.*6 damage", told, re.DOTALL)


def test_a_sleeper_does_not_dodge_and_an_archer_does_not_trip():
    phrases = {"miss.helpless": ["ASLEEP."], "fumble.aimed": ["WIDE."]}
    asleep = Narrated(foes={"orc": {"conditions": ["incapacitated"]}}, d20=[2, 2], phrases=phrases)
    assert asleep.send("attack orc").startswith("ASLEEP.")
    archer = Narrated("@...1", heroes={"brea": {"attacks": BOW}}, d20=[1], phrases=phrases)
    assert archer.send("attack orc").startswith("WIDE.")

"""Each of the thirty does its own thing."""

import pytest
import yaml
from msgspec.structs import replace

from solo.authoring import content_root, stock_catalog
from solo.combat import checks, conditions, harm, landing, rests
from solo.model.terms import Test
from tests.arena import BOW, CLUB, duel

_COMMON = yaml.safe_load((content_root() / "conditions.yaml").read_text("utf-8"))["conditions"]
CONDITIONS = {id: stock_catalog().conditions[id] for id in _COMMON}  # The bestiary adds some of its own.


def afflicted(condition, who="brea", map="..@1....", hero=None, foe=None, **keys):
    fight = duel(map, {"brea": hero or {}}, {"orc": foe or {}}, **keys)
    landing.inflict(fight.fight, fight[who], condition, "orc" if who == "brea" else "brea")
    return fight


def test_there_are_eight_conditions_and_twenty_two_statuses_all_different():
    kinds = [condition.kind for condition in CONDITIONS.values()]
    assert (kinds.count("condition"), kinds.count("status")) == (8, 22)
    effects = {
        repr(replace(c, id="", name="", text="", turns=0, ends=(), kind="status"))
        for c in CONDITIONS.values()
        if c.id != "staggered"
    }
    assert len(effects) == 29
    assert all(condition.turns or condition.ends for condition in CONDITIONS.values())


PLAIN, FAVORED, HINDERED = 0.65, 1 - 0.35**2, 0.65**2


@pytest.mark.parametrize(
    ("condition", "who", "chance"),
    [
        *((id, "brea", HINDERED) for id in ("blinded", "frightened", "prone", "restrained")),
        *((id, "brea", FAVORED) for id in ("helped", "hidden")),
        *((id, "orc", FAVORED) for id in ("blinded", "incapacitated", "prone", "restrained")),
        *((id, "orc", HINDERED) for id in ("defending", "hasted")),
        ("blessed", "brea", 0.7),
        ("blessed", "orc", 0.6),
        ("poisoned", "brea", 0.55),
        ("shocked", "orc", 0.75),
        ("cursed", "orc", 0.7),
        ("taunted", "brea", PLAIN),
    ],
)
def test_what_it_does_to_an_attack(condition, who, chance):
    assert afflicted(condition, who).odds("attack orc").success == pytest.approx(chance)


@pytest.mark.parametrize(
    ("condition", "who", "amount"),
    [("marked", "orc", 7), ("warded", "orc", 3), ("corroded", "orc", 7), ("weakened", "brea", 1)],
)
def test_what_it_does_to_seven_damage_against_two_armor(condition, who, amount):
    assert (
        afflicted(condition, who, foe={"armor": 2}, d20=[15], d8=[4]).send("attack orc").damage("orc")
        == amount
    )


@pytest.mark.parametrize(
    ("condition", "line", "said"),
    [
        ("grappled", "move a1", "cannot move"),
        ("restrained", "move a1", "cannot move"),
        ("incapacitated", "attack orc", "incapacitated"),
        ("stunned", "attack orc", "stunned"),
        ("dazed", "withdraw", "dazed"),
        ("charmed", "attack orc", "will not harm"),
        ("silenced", "cast orc with ember", "cannot cast"),
        ("cursed", "luck", "cannot spend Luck"),
        ("disarmed", "attack orc with sword", "has no sword"),
    ],
)
def test_what_it_forbids(condition, line, said):
    assert said in afflicted(condition, hero={"luck": 1, "mana": 5, "spells": ["ember"]}).refusal(line)


@pytest.mark.parametrize(
    ("condition", "change"), [("bleeding", -3), ("burning", -5), ("poisoned", -1), ("regenerating", 3)]
)
def test_what_it_does_each_turn_whatever_the_armor(condition, change):
    fight = afflicted(condition, hero={"armor": 4}, d4=[3], d6=[5])
    fight["brea"].hp = 20
    fight.send("end")
    assert fight["brea"].hp == 20 + change


@pytest.mark.parametrize(("condition", "squares"), [("chilled", 3), ("hasted", 9)])
def test_what_it_does_to_speed(condition, squares):
    assert afflicted(condition)["brea"].movement == squares


def test_the_blind_cannot_aim_and_the_hidden_cannot_be_aimed_at():
    assert "no way" in afflicted("blinded", map="@_1", hero={"attacks": BOW}).refusal("attack orc")
    assert "is hidden" in afflicted("hidden", "orc", "@.1", {"attacks": BOW}).refusal("attack orc")


def test_searching_finds_the_hidden_and_attacking_gives_them_away():
    fight = afflicted("hidden", "orc", "@.1", d20=[10])
    fight.send("search")
    assert not fight["orc"].conditions
    fight = afflicted("hidden")
    fight.send("attack orc")
    assert not fight["brea"].conditions


def test_a_prone_target_is_hard_to_shoot():
    fight = afflicted("prone", "orc", "@.1", {"attacks": BOW, "dexterity": 3})
    assert fight.odds("attack orc").success == pytest.approx(HINDERED)


def test_the_frightened_cannot_come_closer():
    fight = afflicted("frightened", map="..@..1")
    assert "no way" in fight.refusal("move d1")
    assert fight.send("move a1").feet == 10


def test_the_taunted_are_hindered_against_anyone_else():
    fight = duel("1@2", foes={"orc": {}, "rat": {}})
    conditions.give(fight.fight, fight["brea"], "taunted", "orc")
    assert fight.odds("attack rat").success == pytest.approx(HINDERED)


def test_the_fatigued_are_hindered_in_tests_and_spend_no_hit_dice():
    fight = afflicted("fatigued")
    fight["brea"].hp = 1
    assert checks.test_chance(fight.fight, fight["brea"], Test("wits", "", 11)) == 0.25
    rests.short_rest(fight.fight)
    assert (fight["brea"].hp, fight["brea"].hit_dice) == (1, 2)


def test_a_timed_condition_lasts_its_bearers_turns():
    fight = afflicted("chilled", "orc")
    fight.send("end")
    assert "chilled" in fight["orc"].conditions
    fight.send("end")
    assert not fight["orc"].conditions


def test_the_ways_out():
    fight = afflicted("burning", map="~@1")
    fight.send("move a1")
    assert not fight["brea"].conditions
    fight = afflicted("restrained", d20=[9])
    fight.send("escape")
    assert not fight["brea"].conditions
    fight = afflicted("disarmed")
    fight.send("take weapon")
    assert list(fight["brea"].stats.weapons) == ["sword"]
    fight = afflicted("grappled", "orc")
    fight.send("move a1")
    assert not fight["orc"].conditions
    fight = afflicted("incapacitated", "orc", d20=[15, 15])
    fight.send("attack orc")
    assert not fight["orc"].conditions
    fight = afflicted("bleeding")
    harm.heal(fight.fight, fight["brea"], 1)
    assert not fight["brea"].conditions


def test_a_creature_can_be_immune_to_a_condition():
    assert not afflicted("poisoned", "orc", foe={"immune": ["poisoned"], "attacks": CLUB})["orc"].conditions

from typing import get_args

import pytest

from solo.model.terms import DamageType
from tests.arena import duel


def dealt(foe, hero=None, d20=15, d8=4):
    return (
        duel(heroes={"brea": hero or {}}, foes={"orc": foe}, d20=[d20], d8=[d8])
        .send("attack orc")
        .damage("orc")
    )


@pytest.mark.parametrize(
    ("foe", "amount"),
    [
        ({}, 7),
        ({"resist": ["slashing"]}, 3),
        ({"vulnerable": ["slashing"]}, 14),
        ({"resist": ["slashing"], "vulnerable": ["slashing"]}, 7),
        ({"immune": ["slashing"], "vulnerable": ["slashing"]}, 0),
        ({"resist": ["fire"]}, 7),
        ({"armor": 2}, 5),
        ({"armor": 9}, 0),
        ({"armor": 2, "resist": ["slashing"]}, 1),
    ],
)
def test_damage_is_dice_and_attribute_then_resistance_then_armor(foe, amount):
    assert dealt(foe) == amount


def test_a_critical_comes_before_resistance_and_armor():
    assert dealt({"resist": ["slashing"], "armor": 1}, d20=20) == 7 * 2 // 2 - 1


def test_damage_is_never_below_zero():
    assert dealt({}, {"might": -3}, d20=19, d8=1) == 0


def test_there_are_fourteen_damage_types():
    assert len(get_args(DamageType)) == 14


@pytest.mark.parametrize(
    ("attack", "attribute"),
    [({}, 1), ({"range": 5}, 2), ({"tags": ["finesse"]}, 2), ({"attribute": "presence"}, 3)],
)
def test_an_attack_uses_its_own_attribute(attack, attribute):
    hero = {"might": 1, "dexterity": 2, "presence": 3, "attacks": {"tool": {"damage": "1d8"} | attack}}
    told = duel("@..1", {"brea": hero}, d20=[15], d8=[4]).send("attack orc")
    assert told.roll("attack").total == 15 + attribute
    assert told.damage("orc") == 4 + attribute


def test_finesse_takes_might_when_that_is_the_better():
    assert dealt({}, {"dexterity": 1, "attacks": {"foil": {"damage": "1d8", "tags": ["finesse"]}}}) == 7


def test_a_multiattack_goes_on_to_the_next_enemy():
    claws = {"claw": {"damage": "1d8", "then": ["claw"]}}
    fight = duel("1@2", {"brea": {"attacks": claws}}, {"rat": {"hp": 1}, "orc": {}}, d20=[15, 15])
    assert [attack.target for attack in fight.send("attack rat").of("attack")] == ["rat", "orc"]


def test_a_boss_changes_phase_once():
    phase = {"below": 50, "say": "It rears.", "zone": "midline", "attacks": {"tail": {"damage": "1d4"}}}
    fight = duel(foes={"orc": {"hp": 14, "phases": [phase]}}, d20=[15], d8=[4])
    assert [said.text for said in fight.send("attack orc").of("say")] == ["It rears."]
    assert (fight["orc"].zone, list(fight["orc"].stats.weapons)) == ("midline", ["tail"])


@pytest.mark.parametrize(
    ("damage", "foe", "gained"),
    [
        ("1d4", {"armor": 3}, ["bleeding", "corroded"]),
        ("1d4", {"armor": 4}, ["corroded"]),
        ("1d4", {"immune": ["slashing"]}, ["corroded"]),
        ("0", {"armor": 4}, ["bleeding", "corroded"]),
    ],
)
def test_a_blow_that_is_stopped_gives_no_condition_but_one_that_eats_armor(damage, foe, gained):
    sickle = {"damage": damage, "type": "slashing", "inflicts": ["bleeding", "corroded"]}
    fight = duel("@1", {"brea": {"attacks": {"sickle": sickle}}}, {"orc": foe}, d20=[19], d4=[1])
    fight.send("attack orc")
    assert list(fight["orc"].conditions) == gained

"""The odds that are shown equal a count of how every roll of the dice really goes."""

from itertools import product

import pytest

from solo.combat import attacks
from solo.combat.actions import base as actions
from solo.combat.core import Fight
from solo.model.events import Damage, Miss
from tests.arena import duel


def share_of_rolls(fight, line, dice, succeeded):
    wins = rolls = 0
    for faces in product(*(range(1, sides + 1) for sides in dice)):
        world = fight.session.world.copy()
        world.rolls.forced = {
            sides: [face for die, face in zip(dice, faces, strict=True) if die == sides] for sides in dice
        }
        context = Fight(world, fight.fight.rules, fight.fight.host, [])
        actions.perform(context, fight.command(line))
        wins, rolls = wins + succeeded(context), rolls + 1
    return wins / rolls


@pytest.mark.parametrize(
    ("rules", "condition", "dice"),
    [
        ("squad", None, [20]),
        ("squad", "helped", [20, 20]),
        ("squad", "prone", [20, 20]),
        ("facing", None, [20, 6]),
        ("facing", "helped", [20, 20, 6]),
        ("facing", "prone", [20, 20, 6]),
        ("riposte", None, [20, 20]),
        ("riposte", "helped", [20, 20, 20]),
    ],
)
def test_an_attack(rules, condition, dice):
    fight = duel(
        "@1@",
        {"brea": {"conditions": condition and [condition]}, "wick": {}},
        {"orc": {"ac": 17}},
        rules=rules,
    )
    hits = share_of_rolls(
        fight, "brea attack orc", dice, lambda context: Miss not in map(type, context.events)
    )
    assert fight.odds("brea attack orc").success == pytest.approx(hits)


@pytest.mark.parametrize(
    ("rules", "dice"), [("squad", [20]), ("facing", [20, 4, 20, 4]), ("riposte", [20, 20])]
)
def test_a_contest(rules, dice):
    fight = duel(rules=rules)
    trips = share_of_rolls(
        fight, "trip orc", dice, lambda context: "prone" in context.creatures["orc"].conditions
    )
    assert fight.odds("trip orc").success == pytest.approx(trips)


def _wounds(context):
    return sum(event.amount for event in context.events if isinstance(event, Damage))


@pytest.mark.parametrize(
    ("rules", "dice"), [("squad", [20, 4]), ("facing", [20, 6, 4, 4]), ("riposte", [20, 20, 4])]
)
@pytest.mark.parametrize(
    ("blow", "hero", "foe"),
    [
        ({}, {}, {"conditions": ["marked"]}),
        ({"half": True}, {"conditions": ["weakened"]}, {"conditions": ["warded"], "vulnerable": ["fire"]}),
        ({"extra": [{"damage": 3, "type": "cold"}]}, {"might": -2}, {"armor": 1, "resist": ["cold"]}),
    ],
)
def test_the_damage_to_expect(rules, dice, blow, hero, foe):
    brand = {"damage": "1d4", "type": "fire", "tags": ["blade"]} | blow
    fight = duel(heroes={"brea": {"attacks": {"brand": brand}} | hero}, foes={"orc": foe}, rules=rules)
    assert fight.odds("attack orc").damage == pytest.approx(
        share_of_rolls(fight, "attack orc", dice, _wounds)
    )


def test_an_assassins_die_is_counted():
    fight = duel(heroes={"brea": {"feats": ["assassin"], "conditions": ["hidden"]}})
    assert attacks.damage_on_hit(fight.fight, fight["orc"], fight["brea"].stats.melee) == pytest.approx(11)


def test_a_critical_defence_is_not_grazed():
    fight = duel(foes={"orc": {"attacks": {"blast": {"damage": 8, "half": True}}}})
    odds = attacks.attack_odds(fight.fight, fight["orc"], fight["brea"], fight["orc"].stats.melee)
    assert odds.damage == pytest.approx((11 * 8 + 8 * 4) / 20)


def test_huge_dice_are_taken_at_their_mean():
    fight = duel(heroes={"brea": {"attacks": {"sun": "99d100"}}}, foes={"orc": {"armor": 3}})
    assert attacks.damage_on_hit(fight.fight, fight["orc"], fight["brea"].stats.melee) == pytest.approx(
        4999.5
    )

"""The odds that are shown equal a count of how every roll of the dice really goes."""

from itertools import product

import pytest

from solo.combat.actions import base as actions
from solo.combat.core import Fight
from solo.model.events import Miss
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

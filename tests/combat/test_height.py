"""Pits, cliffs and slow fliers."""

import random

import pytest

from solo.board import squares_in
from solo.combat import landing, routes
from tests.arena import BOW, CLUB, duel

WELL = {"X": {"terrain": "drop", "feet": 40}}
CLIFF = {"X": {"terrain": "climb", "feet": 40}}


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
def test_a_foe_in_a_well_is_out_of_reach_until_it_has_climbed_out(rules):
    foes = {"orc": {"hp": 90, "speed": 6, "attacks": CLUB}}
    hero = {"might": 9, "attacks": CLUB | BOW}
    fight = duel("@1X.", {"brea": hero}, foes, rules=rules, legend=WELL, reactions="never", d20=[19, 5])
    fight.send("shove orc")
    assert fight.fight.distance(fight["brea"], fight["orc"]) == 8
    assert not fight.send("end").of("attack")
    assert "too high or too low" in fight.refusal("attack orc with club")
    assert fight.odds("attack orc with bow").success > 0
    for _ in range(3):
        fight.send("end")
    assert (fight.at("orc"), fight["orc"].altitude) == ("b1", 0)


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
def test_a_cliff_costs_its_feet_doubled_over_several_turns(rules):
    fight = duel("@X..1", legend=CLIFF, rules=rules)
    left = [fight.send("move b1", "end").of("notice", what="climbing")[0].amount for _ in range(2)]
    assert (left, fight.at("brea")) == ([25, 10], "a1")
    fight.send("move b1")
    assert (fight.at("brea"), fight["brea"].movement, fight["brea"].altitude) == ("b1", 2, 0)


def test_a_low_climb_costs_twenty_feet_and_leaves_one_in_reach():
    fight = duel("@^1")
    assert fight.send("move b1").feet == 20
    assert fight.fight.distance(fight["brea"], fight["orc"]) == 1
    assert fight.send("withdraw", "move a1").feet == 5


def test_a_path_goes_round_a_cliff():
    assert duel("@X..1|.....", legend=CLIFF).send("move c1").feet == 10


def test_a_climber_who_is_knocked_prone_falls():
    fight = duel("@X..1", legend=CLIFF)
    fight.send("move b1")
    landing.inflict(fight.fight, fight["brea"], "prone")
    assert (fight["brea"].altitude, fight["brea"].hp < 30) == (0, True)


@pytest.mark.parametrize("rules", ["squad", "facing"])
def test_a_flood_over_climbs_agrees_with_the_cost_of_walking_it(rules):
    draw = random.Random(3)
    for _ in range(6):
        cells = ["@", *draw.choices("..^X,", k=22), "1"]
        rows = "|".join("".join(cells[at : at + 6]) for at in range(0, 24, 6))
        fight = duel(rows, legend={"X": {"terrain": "climb", "feet": 20}}, rules=rules).fight
        near = routes.reach(fight, fight.creatures["brea"], 14)
        for square in squares_in(near.squares):
            assert near.cost(square) == routes.path_cost(fight, fight.creatures["brea"], near.path(square))


def test_a_slow_flier_walks_at_one_speed_and_flies_at_the_other():
    fight = duel("@.........1", {"brea": {"fly": 2, "speed": 8}}, rules="facing")
    assert fight["brea"].movement == 8
    fight.send("ascend with 1")
    assert "has 1" in fight.refusal("move c1")
    fight.send("end")
    assert fight["brea"].movement == 2


def test_a_jump_pays_for_diagonals():
    fight = duel("@.....|......|......|......|.....1", rules="facing")
    assert fight.send("jump c3").feet == 20
    assert "takes" in fight.refusal("jump e5")


@pytest.mark.parametrize(
    ("hero", "feet"), [({"might": -1}, 10), ({"might": 3}, 15), ({"might": 4}, 20), ({"jump": 10}, 10)]
)
def test_a_long_jump_grows_with_might(hero, feet):
    assert duel(heroes={"brea": hero})["brea"].sheet.long_jump == feet

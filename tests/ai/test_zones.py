"""A foe's zone shows on the map, at every level and under every ruleset."""

import pytest

from solo.combat import conditions
from tests.arena import BOW, CLUB, duel

FIELD = "|".join(["." * 16] * 3 + ["{}"] + ["." * 16] * 3)
TOUGH = {"hp": 200, "speed": 6}

everywhere = pytest.mark.parametrize(
    ("rules", "level"),
    [(r, level) for r in ("squad", "facing", "riposte") for level in ("naive", "tactical", "cunning")],
)


def facing_one(row, foe, rules, level):
    heroes = {"brea": {"hp": 200}}
    return duel(
        FIELD.format(row.ljust(16, ".")),
        heroes,
        {"orc": TOUGH | foe},
        rules=rules,
        level=level,
        reactions="never",
    )


def gap(fight):
    return fight.fight.distance(fight["brea"], fight["orc"])


@everywhere
@pytest.mark.parametrize("attacks", [CLUB, CLUB | BOW])
def test_the_frontline_closes_and_stays(rules, level, attacks):
    fight = facing_one("@..........1", {"attacks": attacks}, rules, level)
    fight.send("end")
    assert gap(fight) <= 7
    for _ in range(3):
        assert {vars(attack)["with"] for attack in fight.send("end").of("attack", actor="orc")} == {"club"}
        assert gap(fight) == 1


@everywhere
@pytest.mark.parametrize("row", ["....@..1", "....@1"])
def test_the_midline_strikes_and_gets_out(rules, level, row):
    fight = facing_one(row, {"attacks": CLUB, "zone": "midline", "hp": 12}, rules, level)
    for _ in range(3):
        assert fight.send("end").of("attack", actor="orc")
        assert gap(fight) > 1


@everywhere
def test_the_backline_shoots_from_a_distance(rules, level):
    fight = facing_one("@.......1", {"attacks": BOW | CLUB, "zone": "backline"}, rules, level)
    for _ in range(3):
        assert {vars(attack)["with"] for attack in fight.send("end").of("attack", actor="orc")} == {"bow"}
        assert gap(fight) >= 7


@everywhere
def test_the_backline_gets_away_before_it_shoots(rules, level):
    fight = facing_one("....@1", {"attacks": BOW | CLUB, "zone": "backline"}, rules, level)
    deeds = [event["type"] for event in fight.send("end") if event["type"] in ("move", "attack")]
    assert (deeds[0], "attack" in deeds, gap(fight) > 1) == ("move", True, True)


@everywhere
def test_a_shooter_moves_to_find_a_line_of_sight(rules, level):
    foes = {"orc": TOUGH | {"attacks": BOW, "zone": "backline"}}
    fight = duel(
        "@...#...1|....#....|.........|.........", foes=foes, rules=rules, level=level, reactions="never"
    )
    assert fight.send("end", "end").of("attack", actor="orc")


@everywhere
def test_a_crowd_gets_through_a_door(rules, level):
    rows = "....#1111|....#1111|@...+....|....#....|....#...."
    fight = duel(
        rows,
        {"brea": {"hp": 900}},
        {"orc": TOUGH | {"attacks": CLUB}},
        rules=rules,
        level=level,
        reactions="never",
    )
    told = fight.send(*["end"] * 5)
    fighters = {deed.actor for deed in (*told.of("attack"), *told.of("act", verb="help"))}
    assert len(fighters - {"brea"}) >= 5


@everywhere
def test_a_shooter_cannot_kite_for_ever(rules, level):
    foes = {"orc": {"hp": 1, "speed": 7, "attacks": BOW, "zone": "backline"}}
    rows = "|".join(["@" + "." * 29, *["." * 30] * 8, "." * 9 + "1" + "." * 20, *["." * 30] * 20])
    fight = duel(rows, {"brea": {"hp": 900}}, foes, rules=rules, level=level, reactions="auto")
    while not fight.state["outcome"]:
        fight.send("auto")
    assert (fight.state["outcome"], fight.state["round"] < 20) == ("won", True)


@everywhere
@pytest.mark.parametrize("zone", ["frontline", "midline", "backline"])
def test_one_charmed_by_its_only_enemy_leaves_them_be(rules, level, zone):
    fight = facing_one("....@1", {"attacks": BOW | CLUB, "zone": zone}, rules, level)
    conditions.give(fight.fight, fight["orc"], "charmed", "brea")
    assert not fight.send("end").of("attack", actor="orc")

"""Proficiency dice, and squared off, exposed and outnumbered."""

import pytest

from solo.combat import conditions
from tests.arena import BOW, CLUB, duel

ARMED = {"orc": {"attacks": CLUB}}
RANKS = [("untrained", 4), ("trained", 6), ("expert", 8), ("master", 10)]


def facing(*args, **keys):
    return duel(*args, rules="facing", **keys)


@pytest.mark.parametrize(("rank", "sides"), RANKS)
def test_an_attack_is_d20_plus_the_proficiency_die_plus_the_attribute(rank, sides):
    fight = facing(heroes={"brea": {"aptitudes": {"blade": rank}}}, d20=[12], **{f"d{sides}": [sides]})
    assert fight.odds("attack orc").critical == pytest.approx((sides - 1) / (20 * sides))
    assert fight.send("attack orc").roll("attack").total == 12 + sides + 3


@pytest.mark.parametrize(("d20", "amount"), [(8, 7), (7, 0)])
def test_equal_hits_and_armor_absorbs_nothing(d20, amount):
    assert (
        facing(foes={"orc": {"armor": 3}}, d20=[d20], d6=[1], d8=[4]).send("attack orc").damage("orc")
        == amount
    )


def test_matching_dice_hit_and_roll_the_damage_dice_twice():
    told = facing(foes={"orc": {"ac": 30}}, d20=[2], d6=[2], d8=[4, 5]).send("attack orc")
    assert (told.roll("attack").result, told.damage("orc")) == ("critical", 4 + 5 + 3)


def test_a_one_on_the_d20_is_a_critical_miss_even_with_a_one_on_both():
    assert (
        facing(foes={"orc": {"ac": 2}}, d20=[1], d6=[1]).send("attack orc").roll("attack").result == "fumble"
    )


def test_a_feature_can_add_a_critical_number():
    assert (
        facing(heroes={"brea": {"feats": ["keen"]}}, d20=[20]).send("attack orc").roll("attack").result
        == "critical"
    )


def test_a_foe_with_only_a_skill_rolls_d20_plus_d6_plus_skill_less_twelve():
    fight = facing(
        heroes={"brea": {"armor": 2, "shield": 1}},
        foes={"orc": {"attacks": CLUB, "skill": 15}},
        d20=[9],
        d6=[4],
    )
    roll = fight.send("end").roll("attack")
    assert (roll.actor, roll.total, roll.against) == ("orc", 9 + 4 + 3, 13 + 8)


def test_leaving_reach_draws_an_opportunity_attack_unless_you_disengage():
    assert facing("..@1", foes=ARMED).send("move a1").of("attack", occasion="opportunity")
    assert not facing("..@1", foes=ARMED).send("withdraw", "move a1").of("attack")


def test_a_shot_while_squared_off_has_disadvantage():
    assert (
        facing(heroes={"brea": {"attacks": BOW}}, d20=[18, 4]).send("attack orc").roll("attack").natural == 4
    )


@pytest.mark.parametrize(("size", "squared_off"), [("small", True), ("tiny", False)])
def test_one_two_sizes_smaller_does_not_square_you_off(size, squared_off):
    fight = facing("..@1", {"brea": {"attacks": BOW}}, {"orc": {"attacks": CLUB, "size": size}})
    assert (len(fight.send("attack orc").roll("attack").dice) == 2) is squared_off
    assert bool(fight.send("move a1").of("attack")) is squared_off


def against(map, wick="", foe=None, **hero):
    """The AC that Wick meets from that square, with Brea in front of the orc."""
    heroes = {"brea": {"at": "a2"}, "wick": {"at": wick} | hero}
    return facing(map, heroes, {"orc": foe or {}}).send("end", "attack orc").roll("attack").against


@pytest.mark.parametrize(
    ("square", "ac"), [("c2", 9), *((side, 10) for side in ("a1", "b1", "c1", "a3", "b3", "c3"))]
)
def test_the_rear_is_three_easier_and_the_six_sides_two(square, ac):
    assert against("...|.1.|...", square) == ac


@pytest.mark.parametrize(("square", "ac"), [("g2", 9), ("b5", 10)])
def test_shots_find_the_sides_and_rear_too(square, ac):
    assert against(".......|.1.....|.......|.......|.......", square, attacks=BOW) == ac


@pytest.mark.parametrize(("square", "ac"), [("a3", 12), ("d2", 9), ("d3", 9), ("b1", 10), ("d4", 10)])
def test_a_big_creature_has_a_whole_front_and_a_whole_rear(square, ac):
    assert against("....|.1..|....|....", square, {"size": "large"}) == ac


def test_one_too_big_to_be_squared_off_or_with_the_feat_is_not_exposed():
    assert against(".....|.1...|.....|.....", "e2", {"size": "huge"}) == 12
    assert against("...|.1.|...", "c2", {"feats": ["watchful"]}) == 12


def test_the_front_is_towards_the_first_to_engage_and_passes_to_the_next():
    fight = facing("@.1@.", d20=[10] * 3)
    assert fight.send("attack orc").roll("attack").against == 9
    assert fight.send("end", "attack orc", "move e1").roll("attack").against == 12
    assert fight.send("end", "attack orc").roll("attack").against == 12


@pytest.mark.parametrize(("map", "square", "penalty"), [("@1@.", "d1", 3), ("@1|.@|..", "b3", 2)])
def test_an_opportunity_attack_to_a_side_or_the_rear_is_harder(map, square, penalty):
    told = facing(map, foes=ARMED, d20=[10], d6=[1]).send("end", f"move {square}")
    assert told.roll("attack").total == 11 - penalty


@pytest.mark.parametrize(
    ("map", "third", "bonus"),
    [
        ("@1@..2|.@....", {}, 2),
        ("@1@..2|......", None, 0),
        ("@1@..2|.@....", {"size": "small"}, 0),
        ("@1@...|.@....|.2....", {}, 0),
        ("@1@2..|.@....", {}, 0),
    ],
)
def test_three_of_its_size_outnumber_one_with_no_ally_at_hand(map, third, bonus):
    heroes = {"brea": {}, "wick": {}} | ({} if third is None else {"tam": third})
    fight = facing(map, heroes, {"orc": {}, "ally": {}}, d20=[10], d6=[1])
    assert fight.send("attack orc").roll("attack").total == 14 + bonus


@pytest.mark.parametrize(("map", "bonus"), [("@@@@|.12.|@.@.", 2), ("@@@@|.12.|@...", 0)])
def test_two_allies_together_need_six(map, bonus):
    heroes = {f"hero{n}": {} for n in range(map.count("@"))}
    fight = facing(map, heroes, {"orc": {}, "ally": {}}, d20=[10], d6=[1])
    assert fight.send("attack orc").roll("attack").total == 14 + bonus


def test_a_foe_goes_for_the_back():
    foes = {"orc": {}, "stalker": {"attacks": CLUB, "speed": 8}}
    assert facing("1@...|.....|2....", foes=foes).send("end").roll("attack").against == 18 - 3


@pytest.mark.parametrize(("ally", "bonus"), [("d2", 0), ("e2", 2)])
def test_an_ally_within_ten_feet_is_company_enough(ally, bonus):
    fight = facing("@....|@1...|@....", foes={"orc": {}, "ally": {"at": ally}}, d20=[10], d6=[1])
    assert fight.send("attack orc").roll("attack").total == 14 + bonus


@pytest.mark.parametrize(("ally", "bonus"), [("e2", 0), ("f2", 2)])
def test_so_is_one_farther_off_who_takes_on_an_attacker(ally, bonus):
    heroes = {"brea": {"at": "a1"}, "wick": {"at": "a2"}, "bear": {"at": "c1", "size": "large"}}
    fight = facing("......|.1....", heroes, {"orc": {}, "ally": {"at": ally}}, d20=[10], d6=[1])
    assert fight.send("attack orc").roll("attack").total == 14 + bonus


def test_an_enemy_who_cannot_act_spoils_no_shot():
    fight = facing(heroes={"brea": {"attacks": BOW}})
    conditions.give(fight.fight, fight["orc"], "stunned")
    assert len(fight.send("attack orc").roll("attack").dice) == 1


@pytest.mark.parametrize(
    ("rules", "hero", "house", "ac"),
    [
        ("facing", {}, {}, 22),
        ("facing", {"feats": ["on-guard"]}, {}, 22),
        ("facing", {"ac": 15}, {}, 15),
        ("facing", {}, {"hero_ac": "0"}, 14),
        ("squad", {"feats": ["on-guard"]}, {}, 14),
    ],
)
def test_only_a_hero_under_facing_with_no_ac_of_its_own_adds_to_it(rules, hero, house, ac):
    build = {"dexterity": 1, "armor": 2, "shield": 1}
    foe = build | {"ac": None, "feats": ["on-guard"]}
    fight = duel(heroes={"brea": build | hero}, foes={"orc": foe}, rules=rules, house=house)
    assert (fight["brea"].stats.ac, fight["orc"].stats.ac) == (ac, 14)

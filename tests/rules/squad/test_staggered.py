from fractions import Fraction
from itertools import product

import pytest

from solo.combat import harm, life
from tests.arena import CLUB, duel


def felled(hit_dice="2d8", foe=None, **keys):
    heroes = {"brea": {"hit_dice": hit_dice, "luck": 2}, "wick": {"items": ["healing-potion"]}}
    fight = duel("1@....@", heroes, {"orc": foe or {}}, **keys)
    harm.hurt(fight.fight, fight["brea"], 99, "slashing")
    return fight


def test_at_zero_a_hero_is_prone_and_incapacitated():
    fight = felled()
    brea = fight.state["creatures"]["brea"]
    assert (brea["hp"], brea["life"], set(brea["conditions"])) == (
        0,
        "staggered",
        {"staggered", "prone", "incapacitated"},
    )
    assert "staggered" in fight.refusal("brea attack orc")


def test_the_roll_comes_before_allies_act_and_spends_the_die():
    fight = felled(d8=[2])
    assert fight.send("end").roll("death").result == "success"
    assert (fight["brea"].life, fight["brea"].hit_dice) == ("staggered", 1)


def test_a_one_kills_and_luck_is_no_help():
    fight = felled(d8=[1])
    fight.send("end")
    assert (fight["brea"].life, fight.asked) == ("dead", None)


def test_having_no_die_kills_only_when_a_roll_is_due():
    fight = felled("1d8", d8=[5])
    fight.send("end")
    assert (fight["brea"].life, fight["brea"].hit_dice) == ("staggered", 0)
    assert fight.send("end").moves("life", "brea") == ["dead"]


def test_healing_ends_it_and_leaves_the_hero_prone():
    fight = felled()
    assert "Brea is dying" in fight.warning("end")
    fight.send("wick use brea with healing-potion")
    assert (fight["brea"].life, fight["brea"].all_conditions) == ("up", ["prone"])


def test_foes_ignore_the_fallen_unless_ruthless_and_damage_spends_a_die():
    assert not felled(foe={"attacks": CLUB}, d8=[5]).send("end").of("attack")
    fight = felled("3d8", {"attacks": CLUB, "ruthless": True}, d8=[5])
    assert fight.send("end").damage("brea")
    assert fight["brea"].hit_dice == 1


@pytest.mark.parametrize(
    ("sides", "chances"), [(6, ["1/6", "11/36", "91/216"]), (8, ["1/8", "15/64", "169/512"])]
)
def test_the_chance_of_dying_within_three_rolls(sides, chances):
    fight = felled(f"3d{sides}")
    dead_by = [0, 0, 0]
    for faces in product(range(1, sides + 1), repeat=3):
        world = fight.session.world.copy()
        world.rolls.forced = {sides: list(faces)}
        context = type(fight.fight)(world, fight.fight.rules, fight.fight.host, [])
        for roll in range(3):
            if context.creatures["brea"].life == "staggered":
                life.roll_against_death(context, context.creatures["brea"])
            dead_by[roll] += context.creatures["brea"].life == "dead"
    assert [Fraction(count, sides**3) for count in dead_by] == list(map(Fraction, chances))

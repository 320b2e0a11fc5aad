"""Deadish."""

import pytest

from solo.combat import harm
from solo.rules.riposte.state import FALLS, OUT_FOR
from tests.arena import duel

MAUL = {"orc": {"attacks": {"maul": {"damage": "40"}}}}


def felled(d20, hero=None, falls=0, **keys):
    fight = duel(
        "@1....@",
        {"brea": {"constitution": 2} | (hero or {}), "wick": {}},
        MAUL,
        rules="riposte",
        d20=[19, *d20],
        **keys,
    )
    FALLS.set(fight["brea"], falls)
    fight.send("end", "end", "pass")
    return fight


def test_at_zero_a_hero_is_deadish_and_no_healing_works():
    fight = felled([])
    assert fight["brea"].life == "deadish"
    fight.send("pass", "pass")
    assert harm.heal(fight.fight, fight["brea"], 5) == 0


@pytest.mark.parametrize(("d20", "life", "hp"), [(8, "up", 1), (7, "deadish", 0)])
def test_a_recovery_roll_of_ten_wakes_with_one_hit_point(d20, life, hp):
    fight = felled([d20], {"recovery": 2})
    fight.send("recover")
    assert (fight["brea"].life, fight["brea"].hp) == (life, hp)


@pytest.mark.parametrize(("constitution", "rolls"), [(3, 3), (0, 1), (-2, 1)])
def test_there_are_as_many_rolls_as_constitution_and_at_least_one(constitution, rolls):
    fight = felled([5] * 3, {"constitution": constitution})
    fight.send(*["recover"] * rolls)
    assert (fight.asked, OUT_FOR(fight["brea"])) == (None, 24)


def test_a_natural_one_makes_it_three_days():
    fight = felled([1, 5])
    fight.send("recover", "recover")
    assert OUT_FOR(fight["brea"]) == 72


@pytest.mark.parametrize(("steep", "numbers"), [("false", [10, 11, 12]), ("true", [10, 11, 13])])
def test_each_later_fall_is_harder(steep, numbers):
    fights = [felled([5], falls=falls, house={"steep_recovery": steep}) for falls in range(3)]
    assert [fight.send("recover").roll("recovery").against for fight in fights] == numbers


def test_a_spare_roll_heals_one_plus_its_margin_now_or_later():
    fight = felled([10, 14])
    fight.send("recover", "recover")
    assert fight["brea"].hp == 1 + 1 + 4
    fight = felled([10, 14])
    fight.send("recover", "pass", "recover")
    assert fight["brea"].hp == 1 + 1 + 4


def test_a_kept_roll_is_offered_again_on_the_heros_turn():
    fight = felled([15])
    fight.send("pass", "recover", "pass")
    assert (fight.state["active"], fight["brea"].life) == ("brea", "up")


@pytest.mark.parametrize(("recovers", "lives"), [(False, ["dead"]), (True, ["deadish", "up"])])
def test_a_boss_may_recover_and_other_foes_die(recovers, lives):
    fight = duel(foes={"orc": {"hp": 1, "recovers": recovers}}, rules="riposte", d20=[19, 1, 15])
    assert fight.send("attack orc").moves("life", "orc") == lives

"""What keeps hiding and wrestling from winning every fight."""

import pytest

from solo.combat import conditions
from solo.combat.actions import base as actions
from solo.combat.actions.contests import shove_into
from solo.model.commands import Command
from solo.views import is_hidden
from tests.arena import BOW, HERO, duel


@pytest.mark.parametrize("verb", ["grapple", "trip", "shove", "disarm"])
def test_a_foe_two_sizes_larger_cannot_be_wrestled(verb):
    assert "too big" in duel("@1..|....|....", foes={"orc": {"size": "huge"}}).refusal(f"{verb} orc")


def test_nobody_hides_at_arms_length():
    assert "arm's length" in duel().refusal("hide")


def test_hiding_is_against_the_sharpest_enemy():
    fight = duel("@..12", foes={"orc": {}, "scout": {"skill": 17}})
    assert fight.send("hide").roll("test").against == 17


def test_a_foe_with_no_weapon_cannot_be_disarmed():
    foes = {"orc": {"attacks": {"bite": {"damage": "1d6", "tags": ["natural"]}}}}
    assert "no weapon" in duel(foes=foes).refusal("disarm orc")


def lurking(map):
    fight = duel(map, {"brea": {"attacks": HERO["attacks"] | BOW}, "wick": {}}, {"orc": {}, "scout": {}})
    conditions.give(fight.fight, fight["orc"], "hidden")
    return fight


def test_a_hidden_foe_with_no_hero_next_to_it_is_neither_shown_nor_a_target():
    fight = lurking("@@..1..2")
    assert is_hidden(fight.fight, fight["orc"])
    assert "is hidden, and would take a `search`" in fight.refusal("brea attack orc")


def test_a_hidden_foe_next_to_one_hero_is_shown_and_the_others_can_close_on_it():
    fight = lurking("@..@1..2|........")
    assert not is_hidden(fight.fight, fight["orc"])
    assert "only from the next square" in fight.refusal("brea attack orc with bow")
    assert fight.send("brea attack orc").of("attack", target="orc")


@pytest.mark.parametrize(("map", "warned"), [("@1#", True), ("@1.", False)])
def test_a_shove_into_a_wall_is_warned_of(map, warned):
    warning = actions.warning(duel(map).fight, Command("shove", "brea", "orc"))
    assert ("nowhere to go" in (warning or "")) is warned


@pytest.mark.parametrize(
    ("map", "warned"), [("@..#1|...#.|.....|....2", True), ("@...1|.....|.....|....2", False)]
)
def test_a_walk_into_danger_for_a_shot_is_warned_of(map, warned):
    fight = duel(map, {"brea": {"attacks": BOW}}, {"orc": {}, "imp": {}})
    warning = actions.warning(fight.fight, Command("attack", "brea", "orc", "bow"))
    assert ("must walk up close" in (warning or "")) is warned


def test_freeing_a_friend_takes_a_walk_to_them():
    fight = duel("@...@1", d20=[19])
    conditions.give(fight.fight, fight["wick"], "grappled", "orc")
    fight.send("brea escape wick")
    assert (fight.at("brea"), "grappled" in fight["wick"].conditions) == ("d1", False)


def test_a_shove_into_a_pit_starts_with_a_walk_to_the_far_side():
    fight = duel("..@..|..1_.|.....", d20=[19])
    steps = shove_into(fight.fight, Command("shove", "brea"), [fight["orc"]], "drop", "pit")
    for step in steps:
        fight.session.perform(step)
    assert (fight.at("brea"), fight.at("orc")) == ("b2", "d2")

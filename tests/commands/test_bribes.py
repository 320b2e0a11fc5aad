"""A bribe in a fight is an offer of coins, with odds by who is asked and how things stand."""

import re

import pytest

from solo.rules import RULESETS
from tests.commands.playing import Player

TOLL = """
first: heroes
party: [brea]
foes:
  reeve: {is: bandit, name: reeve, hp: 18, leader: true}
  bailiff: {is: bandit, name: bailiff, hp: 12}
  clerk: {is: bandit, name: clerk, hp: 12}
  wolf: wolf
"""


def seated(coins, face=10, rules="squad"):
    player = Player(TOLL, rules=rules, dice={20: (face,)})
    player.session.world.story.coins = coins
    return player


def number(player, line):
    return int(re.search(r"against (\d+)", player.refused(line))[1])


@pytest.mark.parametrize("rules", RULESETS)
def test_a_bribe_that_is_taken_is_paid_and_the_foe_leaves(rules):
    player = seated(10, 20, rules)
    assert "offer the bailiff 4 coins" in player.refused("bribe the bailiff")
    player.play("yes")
    assert (player.session.world.story.coins, player.creature("bailiff").morale) == (6, "fled")
    assert player.creature("clerk").fighting


def test_a_failure_costs_half_and_the_only_try():
    player = seated(10, 2)
    player.refused("offer the bailiff 8 gold")
    player.play("yes", "end")
    assert player.session.world.story.coins == 6
    assert player.creature("bailiff").desperate
    assert "turned down one offer" in player.refused("bribe bailiff")


def test_a_leader_takes_its_side_along():
    player = seated(50, 20)
    player.refused("bribe reeve")
    player.play("yes")
    assert player.session.world.outcome == "won"


def test_the_number_follows_the_sum_the_purse_and_the_fight():
    player = seated(16)
    fair = number(player, "bribe bailiff")
    sums = {1: 6, 3: 3, 8: -3, 16: -6, 17: 4}
    assert {coins: number(player, f"bribe bailiff with {coins}") - fair for coins in sums} == sums
    player.creature("bailiff").hp = 3
    assert number(player, "bribe bailiff") == fair - 3


def test_a_promise_is_never_paid():
    player = seated(0, 20)
    assert "only a promise" in player.refused("bribe bailiff")
    player.play("yes")
    assert (player.session.world.story.coins, player.creature("bailiff").morale) == (0, "fled")


@pytest.mark.parametrize(
    ("line", "why"), [("bribe wolf", "no use for money"), ("bribe clerk with 0", "number")]
)
def test_what_cannot_be_offered_is_refused(line, why):
    assert why in seated(10).refused(line)

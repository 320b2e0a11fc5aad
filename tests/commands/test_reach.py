"""`reach` agrees with the rules, and gives nothing away."""

import pytest

from tests.commands.playing import Player

LANE = """
first: heroes
map: |
  ############
  #..........#
  ############
party:
  brea: {hp: 20, speed: 4, at: b2, attacks: {sword: {damage: 1d8}}}
foes:
  orc: {hp: 9, speed: 5, at: k2, attacks: {club: {damage: 1d4}}}
"""


def digits(player):
    rows = [line.split() for line in player.play("reach").splitlines()]
    return {
        f"{column}{row[0]}": int(mark)
        for row in rows[1:]
        if row[0].isdigit()
        for column, mark in zip(rows[0], row[1:], strict=True)
        if mark.isdigit()
    }


def test_a_digit_counts_the_foes_who_could_walk_up_and_strike():
    assert digits(Player(LANE)) == {"c2": 0, "d2": 0, "e2": 1, "f2": 1}


@pytest.mark.parametrize("rules", ["squad", "riposte"])
def test_the_digits_are_on_just_the_squares_that_a_move_can_end_on(rules):
    player = Player("ford", rules=rules)
    squares = [f"{column}{row}" for column in "abcdefghijk" for row in range(1, 6)]
    assert set(digits(player)) == {square for square in squares if player.send(f"odds move {square}").ok}


def test_a_square_or_a_foe_is_told_of_in_words():
    player = Player(LANE)
    before = player.state
    assert "no foe in sight could attack" in player.play("reach d2")
    assert "the orc could strike" in player.play("reach e2")
    assert "could attack none of you" in player.play("reach orc")
    assert player.state == before


def test_a_hidden_trap_changes_nothing_that_is_shown():
    trapped = Player(f"{LANE}traps:\n  pit: {{at: h2, hidden: true, power: {{damage: 1d4}}}}\n")
    assert digits(trapped) == digits(Player(LANE))

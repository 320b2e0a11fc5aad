from collections import Counter

import pytest

from solo.authoring import load_content, stock_catalog
from solo.model.commands import Command
from solo.story.oracle import MAX_FURTHER_ROLLS, ODDS, answer_for
from tests.story.playing import MANOR, Play


@pytest.fixture
def play():
    return Play(load_content("open-table"))


@pytest.mark.parametrize("chance", ODDS.values())
def test_the_oracle_says_yes_as_often_as_its_odds(chance):
    answers = Counter(answer_for(roll, chance) for roll in range(1, 101))
    assert answers["yes"] + answers["yes, and"] + answers["yes, but"] == chance
    assert answers["yes, and"] == answers["yes, but"] == chance // 5
    assert answers["no, and"] == answers["no, but"] == (100 - chance) // 5


@pytest.mark.parametrize(
    ("line", "question", "chance"),
    [
        ("oracle Is it raining?", "Is it raining?", 50),
        ("oracle very unlikely: is he home?", "is he home?", 10),
        ("ask the oracle Is it locked? (likely)", "Is it locked?", 75),
        ("oracle 30% a trap", "a trap", 30),
        ("oracle is rain likely", "is rain likely", 50),
    ],
)
def test_the_odds_are_read_from_the_question(play, line, question, chance):
    play(line)
    assert [(event["question"], event["chance"]) for event in play.of("oracle")] == [(question, chance)]


def test_doubles_bring_a_twist(play):
    answers = [play("oracle again?") and play.of("oracle")[0] for _ in range(60)]
    assert all(bool(one["twist"]) == (one["roll"] % 11 == 0 or one["roll"] == 100) for one in answers)
    assert any(one["twist"] for one in answers)


def test_the_table_never_moves_the_dice_of_the_rules():
    play = Play(MANOR)
    before = play.world.rolls.counter
    play("oracle anyone?", "roll person", "roll 3d6", "note hm")
    assert play.world.rolls.counter == before


def test_a_row_that_always_rolls_again_comes_to_an_end():
    play = Play("tables: {more: [{text: And, roll: [more, more]}]}\nscenes: {a: {}}")
    play("roll more")
    assert len(play.of("table")) == MAX_FURTHER_ROLLS + 1


def test_every_row_of_the_foes_table_can_be_fought():
    for row in stock_catalog().tables["foes"].rows:
        play = Play(load_content("open-table"))
        play(f"fight {row.text}")
        assert play.of("fight-begins")


def test_a_clock_of_your_own_moves_only_when_you_tick_it(play):
    play("clock The Storm 3", "rest short", "tick storm 2", "untick storm")
    assert play.world.clocks["the-storm"].filled == 1
    play("tick storm 5")
    assert "full" in play.refused("tick storm")
    play("erase storm")
    assert play.world.clocks == {}


def test_an_authors_clocks_and_rewards_are_not_the_players_to_hand_out():
    play = Play(MANOR)
    for line in (
        "tick dawn",
        "erase dawn",
        "clock dawn 4",
        "gain level",
        "gain 5 coins",
        "test stealth",
        "finish",
    ):
        play.refused(line)


def test_a_fight_on_the_spot_ends_back_at_the_table(play):
    play("fight two giant rats and a wolf")
    assert [id for id in play.world.creatures if not play[id].is_hero] == ["giant-rat", "giant-rat-2", "wolf"]
    play("oracle do they want food?")
    play.fight_it_out()
    assert (play.session.mode, play.scene) == ("scene", "table")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("fight 500 goblins", "limit of 200"),
        ("fight 0 goblins", "nobody"),
        ("fight 3 accountants", "bestiary"),
        ("oracle 0% anything", "1% to 99%"),
        ("clock Storm 99", "1 to 24"),
        ("clock 6", "name"),
        ("note", "what to write"),
        ("gain d coins", ""),
    ],
)
def test_a_bad_line_says_what_would_work(play, line, why):
    assert why in play.refused(line)


def test_at_the_open_table_the_player_decides(play):
    play("gain rope", "gain 5 coins", "lose 7 coins", "wick lose 3 hp", "wick test stealth hard")
    assert (play.carried("rope"), play.world.story.coins, play["wick"].hp, play["brea"].hp) == (1, 18, 8, 18)
    assert play.of("roll")[0]["against"] == 16
    play("finish Home again")
    assert play.world.ending == "home-again"


def test_an_item_that_the_player_makes_up_can_be_carried_dropped_and_taken_into_a_fight():
    play = Play("open: true\nscenes: {a: {people: {pedlar: {buys: true}}}}")
    play.session.perform(Command("declare", target="give", using="tin-whistle"))
    assert "tin whistle" in play("inventory")
    play("drop tin whistle", "take tin whistle", "fight wolf")
    play.fight_it_out()
    assert play.carried("tin-whistle") == 1

"""A line never does more, less or other than it says. Where that is in doubt, it is asked about."""

import pytest

from solo.commands.parsing.reader import read
from solo.model.events import Attack
from solo.rules import RULESETS
from tests.commands.playing import Player, first_step
from tests.commands.test_rulings import YARD

ROAD = """
coins: 40
party: [brea, wick]
clocks: {flood: {size: 12, ticks_on: long-rest}}
scenes:
  ford:
    text: A chain runs across. An inn stands by, with a roof of slates. The tower is to the north.
    safe: true
    exits: {north: gate, east: fork}
    choices:
      cross: {text: Cross by the chain, aka: [swim], test: {against: 12}}
      hire: {text: Offer a place in the company for 30 coins, coins: -30}
  gate:
    title: The North Gate
    text: A sergeant stands in the road.
    exits: {south: ford}
    fight: {foes: [bandit]}
    standoff:
      parley: {text: Say that you have not decided, test: {against: 12}}
  fork:
    text: An old man is telling his bees the news.
    choices:
      ask: {text: Ask what the bees have heard, test: {against: 12}, goto: ford}
      tell: {text: Tell them how it is going, goto: ford}
"""


@pytest.mark.parametrize(
    ("before", "line"),
    [
        ((), "rope ourselves together before we cross"),
        ((), "swim for it"),
        ((), "offer him 15 coins instead"),
        ((), "climb onto a roof to get a look at the tower"),
        (("north",), "talk to the bandit"),
        (("north",), "Wick shoots through the bandit's bootlace"),
        (("east",), "politely introduce myself"),
    ],
)
def test_a_test_a_price_or_a_walk_that_is_only_guessed_at_waits(before, line):
    player = Player(ROAD, terminal=True)
    player.play(*before)
    assert not player.send(line).changed


def test_a_deed_said_twice_over_is_done_once():
    once, twice = Player(ROAD), Player(ROAD)
    once.play("rest long")
    twice.play("we get a room and sleep till morning")
    assert twice.state["world"]["clocks"] == once.state["world"]["clocks"]


def test_where_only_a_choice_leads_on_it_says_so_and_denies_nobody():
    player = Player(ROAD)
    player.play("east")
    said = player.refused("threaten to burn his hives")
    assert "not one of the ways" in said
    assert "pick `1`" in said


def test_a_swap_is_no_purchase():
    player = Player("market")
    assert not player.send("trade my shield for the smoked eel").changed
    assert "Nobody swaps" in player.text


@pytest.mark.parametrize("line", ["go around the handcart", "I go the long way round by the handcart"])
def test_a_route_that_is_not_understood_is_not_walked(line):
    assert not Player(YARD).send(line).changed


def test_a_heading_is_kept_in_a_retreat():
    player = Player(YARD)
    assert first_step(player, "Tom backs off north").to == player.session.context.board.square("b4")


def test_a_dash_with_no_distance_goes_as_far_as_it_can():
    player = Player()
    assert first_step(player, "wick dash north").to == player.session.context.board.square("b2")


@pytest.mark.parametrize("rules", RULESETS)
def test_a_warning_names_the_order_that_other_words_came_to(rules):
    player = Player(YARD, terminal=True, rules=rules)
    while player.conversation.prompt_name() != "Ida":
        player.play("end")
    assert "(That is `" in player.refused("step to b2")
    assert "(That is `" not in player.refused("move b2")


def test_a_foe_that_is_only_guessed_at_is_said_to_be():
    assert 'No foe goes by "volunteer"' in Player(YARD).refused("go for the volunteer")


def test_a_stunt_is_not_done_with_another_thing_than_was_named():
    assert "handcart" not in Player(YARD).refused("topple the door onto the tinker")


def test_a_question_on_a_foe_fills_in_its_text_and_names_its_conditions():
    player = Player(
        "{edition: 2, first: heroes, conditions: {wet-feet: {name: soaked to the knee}},"
        " foes: {orc: {hp: 5, text: '{Self} is cross.', conditions: [wet-feet]}}}"
    )
    told = player.play("what do I know about the orc?")
    assert "The orc is cross." in told
    assert "soaked to the knee" in told


@pytest.mark.parametrize(
    "line", ["Ida stays put and snipes at the tinker", "snatch the torch off the tinker"]
)
def test_no_turn_is_ended_and_no_spell_cast_on_one_word(line):
    player = Player(YARD.replace("at: c3,", "at: c3, mana: 4, spells: [ember],"))
    assert not player.send(line).changed


def test_a_blow_said_twice_over_is_struck_once():
    player = Player(YARD, rules="facing")
    while player.conversation.prompt_name() != "Ida":
        player.play("end")
    player.play("knock drover 1 out, I want him alive")
    assert len([event for event in player.reply.events if isinstance(event, Attack)]) == 1


def test_a_stab_is_no_shot():
    armed = YARD.replace("attacks: {bow: {damage: 1d4,", "attacks: {knife: {damage: 1}, bow: {damage: 1d4,")
    assert first_step(Player(armed), "Tom stabs the drover with the sling").using == "knife"


def test_him_is_not_the_dead():
    player = Player(
        YARD.replace("drover: {pronoun: he, hp: 30", "drover: {pronoun: he, hp: 1"), dice={20: (19,)}
    )
    player.play("attack drover")
    assert "is dead" not in player.refused("Tom asks him who he is working for")


@pytest.mark.parametrize(
    "line", ["Tom puts an arrow in the closest heron", "I walk up to the edge of the pit"]
)
def test_a_foe_or_a_square_that_is_only_near_the_words_is_not_taken(line):
    assert not Player(YARD).send(line).changed


def test_a_walk_to_a_stunt_does_not_set_it_off():
    player = Player(YARD + "stunts: {handcart: {text: Run the handcart into them, at: d5}}")
    assert first_step(player, "run over to the handcart").verb != "stunt"


def test_the_same_deed_on_two_foes_is_two():
    reading = read(
        "send drover 1 sprawling and send the tinker sprawling", Player(YARD).conversation.context()
    )
    assert "tinker" in reading.then

"""What a line's label comes to, where that turns on more than the label."""

import pytest

from solo.combat import conditions
from tests.commands.playing import Player, first_step
from tests.commands.test_rulings import YARD
from tests.commands.test_unasked import ROAD


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("which drover is closest to me?", "The first drover is at d3"),
        ("which of them looks weakest", "Both drovers, the tinker and Mrs Rudd are unhurt"),
        ("what happens if we kill the leader?", "would break"),
        ("threaten to set fire to the handcart unless they back off", "intimidate"),
        ("Tom covers the door and fires at the first one through", "cannot wait"),
        ("can Ida reach the tinker this turn?", "With the sword"),
    ],
)
def test_a_line_in_a_fight_gets_its_own_reply(line, told):
    player = Player(YARD, terminal=True)
    assert not player.send(line).changed
    assert told in player.text


def test_labels_that_come_to_the_same_order_add_up():
    assert first_step(Player(YARD), "Tom falls back to b4").verb == "move"


def test_the_name_of_an_ability_alone_uses_it():
    player = Player("{first: heroes, party: [brea], foes: [bandit]}")
    player.creature("brea").hp = 1
    assert first_step(player, "second wind").using == "second-wind"


def test_a_compass_point_is_a_way_before_it_is_a_place():
    player = Player(ROAD.replace("exits: {north: gate, east: fork}", "exits: {north: fork, east: gate}"))
    player.play("east", "south")
    assert first_step(player, "press on north").target == "north"


def test_a_slip_in_the_verb_of_a_choice_is_put_right():
    player = Player(ROAD, terminal=True)
    player.send("crss the water")
    assert "Cross by the chain" in player.text.partition("You could")[0]


def test_a_number_is_not_lost_to_a_choice_that_buys_one():
    shop = """
    coins: 40
    scenes:
      a:
        people: {trader: {sells: [bandage]}}
        choices: {bandage: {text: 'Bandage, 2', coins: -2, give: bandage}}
    """
    player = Player(shop)
    player.play("two bandages please")
    assert player.creature("brea").items["bandage"] == 2


def test_a_description_counts_for_more_than_a_loose_name():
    player = Player(YARD.replace("at: b5,", "at: f5,"))
    conditions.give(player.session.context, player.creature("tom"), "grappled", "tinker")
    assert first_step(player, "Ida goes for the drover strangling Tom").target == "tinker"

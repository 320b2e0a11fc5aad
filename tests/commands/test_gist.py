"""What a line's label comes to, where that turns on more than the label."""

import pytest

from solo.combat import conditions
from solo.commands.parsing.gist import Gist
from solo.commands.parsing.verbs import grammar_for
from solo.model.events import Attack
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


def test_one_in_a_foe_is_no_description_of_another():
    player = Player(YARD)
    player.send("Tom puts one in the tinker")
    assert "tinker" in player.text
    assert "drover" not in player.text


def test_who_after_a_name_is_not_someone_else():
    foes = "{archer: {is: bandit-archer}, clerk: {is: crossbowman}}"
    player = Player(f"{{first: heroes, party: [wick], foes: {foes}}}")
    player.creature("wick").hurt_by = "clerk"
    player.send("return fire on the archer who hit me")
    assert "archer" in player.text
    assert "clerk" not in player.text


def test_ground_at_a_square_is_that_ground():
    player = Player(YARD.replace("#.......>#", "#o......>#"))
    assert player.session.context.board.name(first_step(player, "Tom goes to the handcart at b2").to) == "b3"


def test_the_path_is_not_the_towpath():
    player = Player(ROAD.replace("    text: An old man", "    title: The Towpath\n    text: An old man"))
    player.play("east", "choose tell")
    player.send("carry on up the path")
    assert "old man" not in player.text


def test_a_question_is_never_ranked_as_a_deed():
    context = Player(YARD).conversation.context()
    gist = Gist(context, grammar_for(context).first_sentence("why stab the tinker"))
    assert gist.sentence.mood == "question"
    assert "attack" not in dict(gist.ranked)


def test_all_of_us_is_each_who_can_act():
    player = Player(YARD)
    player.play("focus fire on drover 1")
    assert {event.actor for event in player.reply.events if isinstance(event, Attack)} >= {"ida", "tom"}


def test_what_stands_in_for_a_refused_order_is_only_offered():
    player = Player(YARD)
    assert "`approach behind" in player.refused("circle round behind the tinker")


def test_a_long_line_with_words_left_over_is_no_walk():
    assert not Player("market").send("go inn to inn selling brushes, pegs, combs, ribbons").changed


def test_a_hero_can_be_told_to_do_an_everyday_deed():
    assert first_step(Player(YARD), "have Tom put an arrow in the tinker").actor == "tom"

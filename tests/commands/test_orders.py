"""Orders that find their own square or target, the tricks that they call, and the names in a free line."""

import pytest

from solo.combat import conditions
from solo.commands.english.words import words_of
from solo.commands.fight.slots import FightSlots
from solo.model.events import Act
from tests.commands.playing import Player, first_step

FARM = """
title: Farm
first: heroes
map: |
  ###############
  #...#.........#
  #.............#
  #...#..o......>
  #####.........#
  >.............#
  #.............#
  ###############
legend:
  o: {terrain: cover, name: trough}
party:
  ada: {name: Ada, pronoun: she, class: fighter, at: ADA}
  bram: {name: Bram, pronoun: he, class: priest, level: 3, at: BRAM}
foes:
  reeve: {is: bandit, name: Reeve Odd, leader: true, shield: true, skill: 1, at: REEVE}
  viking: {is: bandit, name: viking, skill: 1, text: Far from home. Wants the ham., at: VIKING}
  ogre: {is: wolf, name: ogre, skill: 1, at: n2}
"""


def farm(ada="g3", bram="g5", reeve="m3", viking="m5", **settings):
    text = FARM.replace("ADA", ada).replace("BRAM", bram).replace("REEVE", reeve).replace("VIKING", viking)
    return Player(text, **settings)


def tried(player, line):
    """A stunt is asked about first."""
    assert "Go ahead?" in player.refused(line)
    return player.play("yes")


def square_of(player, id):
    return player.session.context.board.name(player.creature(id).at)


def hold(player, held, holder):
    conditions.give(player.session.context, player.creature(held), "grappled", holder)


def slots(player, line, actor="bram"):
    return FightSlots(player.conversation.context(), actor, words_of(line))


@pytest.mark.parametrize(
    ("line", "squares"),
    [
        ("bram approach behind ada", "f3"),
        ("bram approach behind", "f3"),
        ("bram cover behind the trough", "g4"),
        ("bram approach inside", "d2 d3 d4"),
        ("bram approach the doorway", "e3"),
        ("bram hold-door", "e3"),
        ("bram hold-door f3", "e3"),
        ("bram dash viking", "l4 l5 l6"),
    ],
)
def test_an_order_finds_its_square(line, squares):
    player = farm()
    player.play(line)
    assert square_of(player, "bram") in squares.split()


def test_the_far_side_of_a_foe_needs_no_friend():
    player = farm(ada="k5")
    player.play("ada approach behind viking")
    assert square_of(player, "ada")[0] == "n"


def test_spreading_out_stops_once_there_is_room():
    player = farm()
    player.play("bram approach apart")
    assert player.session.context.distance(player.creature("ada"), player.creature("bram")) == 4
    assert "already" in player.refused("ada approach apart")


@pytest.mark.parametrize(("morale", "column"), [("steady", "i"), ("fleeing", "k")])
def test_a_foe_is_cut_off_from_a_friend_or_from_the_exit(morale, column):
    player = farm(ada="j2", bram="f4", viking="j4")
    player.creature("viking").morale = morale
    player.play("ada approach between viking")
    assert square_of(player, "ada")[0] == column


def test_a_hero_who_is_at_a_place_is_told_so():
    assert "already next to the trough" in farm().refused("bram approach trough")


def test_an_exit_is_held_only_if_it_is_named():
    player = farm(ada="k2", bram="b6")
    player.creature("bram").movement = 2
    assert "no doorway" in player.refused("bram hold-door")
    player.play("bram hold-door a6")
    assert player.creature("bram").stance == "holding"


@pytest.mark.parametrize(("viking", "actions"), [("j5", 1), ("n6", 0)])
def test_a_sprint_spends_the_action_only_if_a_walk_falls_short(viking, actions):
    player = farm(ada="f2", viking=viking)
    player.play("ada sprint viking")
    assert player.creature("ada").actions == actions
    assert player.session.context.distance(player.creature("ada"), player.creature("viking")) == 1


@pytest.mark.parametrize(
    ("line", "actor", "target"), [("escape", "bram", ""), ("escape bram", "ada", "bram")]
)
def test_a_hold_is_broken_by_whoever_is_in_it_or_by_a_friend(line, actor, target):
    player = farm(viking="h5")
    hold(player, "bram", "viking")
    assert Act(actor, "escape", target, "grappled") in player.send(line).events


def test_a_blessing_on_everyone_is_centred_to_catch_them():
    player = farm()
    player.play("bram cast bless on us")
    assert all("blessed" in player.creature(id).conditions for id in ("ada", "bram"))


def test_a_question_brings_out_what_the_foe_wants():
    assert "the viking wants the ham" in tried(farm(), "improvise query at viking")


def test_talk_against_the_leader_shakes_a_follower():
    player = farm()
    tried(player, "improvise discord at reeve")
    assert [player.creature(id).morale for id in ("reeve", "viking")] == ["steady", "shaken"]


def test_a_beast_cannot_be_bargained_with_and_the_refusal_says_who_can():
    assert "could be tried on Reeve Odd" in farm().refused("improvise bargain at ogre")


def test_a_thrown_foe_floors_only_its_own_side():
    player = farm(ada="h2", bram="h3", viking="i2", reeve="i3")
    tried(player, "ada improvise hurl-foe at viking")
    assert {id for id, one in player.session.world.creatures.items() if "prone" in one.conditions} == {
        "viking",
        "reeve",
    }


def test_a_shot_disarms_only_the_armed():
    player = farm()
    assert "holds no weapon" in player.refused("ada improvise disarm-shot at ogre")
    tried(player, "ada improvise disarm-shot at viking")
    assert "disarmed" in player.creature("viking").conditions


def test_breaking_free_takes_a_hold_and_ends_it():
    player = farm(viking="h5")
    assert "Nothing is holding" in player.refused("bram improvise break-free")
    hold(player, "bram", "viking")
    tried(player, "bram improvise break-free")
    assert not player.creature("bram").conditions


def test_of_several_who_are_described_the_one_at_hand_is_struck():
    assert first_step(farm(viking="h5"), "bram attack reeve+viking+").target == "viking"


@pytest.mark.parametrize(
    ("line", "foe"),
    [
        ("kick whoever is strangling me", "viking"),
        ("elbow the one behind him", "viking"),
        ("grovel before his highness", "reeve"),
        ("hit the one who has got a shield", "reeve"),
        ("wave a ham about in front of the orge", "ogre"),
        ("leave the viking alone and insult the ogre", "ogre"),
        ("hit the nearest one except the viking", "reeve"),
    ],
)
def test_the_first_foe_of_a_line_is_its_target(line, foe):
    player = farm(viking="h5")
    hold(player, "bram", "viking")
    assert slots(player, line).foe[0].value == foe


@pytest.mark.parametrize(
    ("line", "slot"),
    [
        ("step one square closer", "foe"),
        ("crouch by the nearest trough", "foe"),
        ("lift my shield high", "gear"),
        ("stop them healing", "gear"),
        ("we go the long way", "ground"),
        ("take cover", "ground"),
        ("wake him up", "square"),
    ],
)
def test_an_everyday_word_is_not_taken_for_a_name(line, slot):
    assert not getattr(slots(farm(), line), slot)


def asked_to_react():
    player = Player(rules="riposte", reactions="ask")
    while not player.session.question:
        player.play("end")
    return player


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("take the blow and hit back", "counter"),
        ("duck under the great lump of wood", "dodge"),
        ("parry it with a flourish", "block"),
    ],
)
def test_a_reaction_may_come_with_colour(line, answer):
    assert first_step(asked_to_react(), line).option == answer


def test_the_safest_reaction_is_named_and_not_taken():
    player = asked_to_react()
    question = player.session.question
    safest = max((one for one in question.options if one.id != "counter"), key=lambda one: one.chance)
    assert f"`{safest.id}` is safest" in player.play("which is safest?")
    assert player.session.question == question

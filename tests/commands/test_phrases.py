"""Lines read by their phrases: the pointers can be followed, and nothing grave is guessed at."""

import re

import pytest

from solo import Game
from solo.commands import Handoff, Presentation
from solo.commands.english.words import is_slip, words_of
from solo.commands.parsing.answers import option_named
from solo.model.commands import DECLINE, Option, Question
from solo.model.creature import NOWHERE
from solo.model.story import Prisoner
from tests.commands.playing import CORPUS, Player

YARD = (CORPUS / "yard.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize(("game", "before"), [("market", "look"), ("market", "south"), ("yard", "look")])
def test_what_is_suggested_after_nonsense_can_be_done(game, before):
    def seated():
        player = Player(game)
        player.play(before)
        return player

    suggested = re.findall(r"`(.+?)`", seated().refused("frobnicate"))
    assert len(suggested) > 3
    for line in suggested:
        seated().play(line)


def test_a_proposal_is_carried_out_by_any_kind_of_yes():
    player, exact = Player("market"), Player("market")
    player.refused("grab an eel")
    assert player.play("yeah, why not") == exact.play("buy eel")


@pytest.mark.parametrize(
    "line", ["should i kill him?", "kill him?", "finish him", "slit his throat", "dont kill him"]
)
def test_a_prisoner_is_killed_only_on_a_plain_order(line):
    player = Player("market", dice={2: (1,), 20: (20,)})
    player.play("south", "fight")
    player.creature("bandit").hp = 1
    player.play("demand bandit")
    assert player.session.world.story.prisoners == (Prisoner("bandit"),)
    player.refused(line)
    player.play("kill him")
    assert player.creature("bandit").life == "dead"


def test_a_short_word_has_slips_only_within_a_fingers_reach():
    assert is_slip("lokk", "look")
    assert not is_slip("wind", "bind")


def test_a_scenes_list_outlasts_a_command_but_not_the_scene():
    player = Player("market")
    number = re.search(r"(\d+) +take rope", player.play(""))[1]
    player.play("take lantern", number)
    assert player.creature("brea").items.get("rope")
    assert "no number" in player.refused(number)


def test_all_spends_hit_dice_until_the_rest_is_over():
    player = Player("market", reactions="ask")
    player.creature("brea").hp = 1
    player.play("rest short", "all")
    assert player.session.question is None
    assert player.creature("brea").hp > 1


def test_reactions_reset_brings_the_questions_back_from_never():
    player = Player(reactions="never")
    player.play("reactions reset")
    assert player.session.settings.reactions == "smart"


def test_a_crowded_toolbar_keeps_everyones_hit_points():
    assert Player(terminal=True).conversation.toolbar(45) == "Brea 60/60 main move 5 quick | Wick 60/60"


def test_the_end_offers_a_new_game_only_where_there_is_a_menu():
    player = Player("mill")
    player.play("choose climb")
    assert "`new`" not in player.refused("north")
    player.conversation.presentation = Presentation(terminal=True, menu=True)
    assert "`new`" in player.refused("north")


def test_a_question_takes_squares_that_it_does_not_list():
    question = Question("critical-dodge", "brea", (Option("move c4"), DECLINE), unlisted=("move d4",))
    assert {option_named(question, words_of(line)) for line in ("d4", "move d4", "move to d4")} == {"move d4"}
    assert option_named(question, ("move", "d9")) is None


def test_a_courtesy_is_not_the_name_of_a_save():
    assert Player().send("save game please").handoff == Handoff("save", "")


def test_a_stunts_name_beats_part_of_a_foes():
    foes = "{ringer: {is: bandit, name: bell-ringer}}"
    player = Player(f"{{first: heroes, foes: {foes}, stunts: {{bell: {{text: Hit the bell}}}}}}")
    assert "Hit the bell" in player.play("")
    assert "hit the bell" in player.play("strike the bell")


def test_a_stunt_that_is_offered_keeps_its_target():
    stunts = "{stew: {text: Throw the stew, power: {range: 20, damage: 1}}}"
    player = Player(f"{{first: heroes, foes: [bandit, wolf], stunts: {stunts}}}")
    assert "`stunt stew at wolf`" in player.refused("tip the stew sideways at the wolf")
    assert "The wolf takes 1 damage" in player.play("hurl the stew at the wolf")


CELLAR = """{start: cellar, party: [brea, wick], scenes: {cellar: {
    text: [Damp., (Type a number.)], scenery: {hatch: It is rusty.}, things: {lever: {text: It is stiff.}},
    choices: {shoulder: {text: Put your shoulder to the hatch}, haul: {text: Haul on the lever},
              gate: {text: Open the gate}}}}}"""


@pytest.mark.parametrize("line", ["open hatch", "unlock hatch", "push hatch", "pull lever", "lift the lever"])
def test_a_thing_does_not_swallow_the_choice_that_names_it(line):
    player = Player(CELLAR)
    player.send(line)
    assert re.search(f"(shoulder to|Haul on) the {line.split()[-1]}", player.text)


def test_a_tip_in_brackets_is_not_scenery():
    assert "nothing called" in Player(CELLAR).refused("x number")


def test_a_spell_is_cast_by_its_name_between_fights():
    player = Player("market")
    player.creature("brea").hp = 1
    player.refused("mend the chairs")
    player.play("wick mend brea")
    assert player.creature("brea").hp > 1


@pytest.mark.parametrize("line", ["can wick heal", "should i heal brea", "heal brea?", "heal with mend?"])
def test_asking_about_healing_spends_nothing(line):
    player = Player()
    player.creature("brea").hp = 1
    before = player.state
    player.send(line)
    assert "`wick cast mend at brea`" in player.text
    assert player.state == before


def test_a_foe_by_the_water_is_shoved_into_it():
    player = Player("ford")
    player.creature("thug").at = player.session.context.board.square("f2")
    assert player.send("push thug 1 into the river").changed


def test_it_is_the_weapon_just_picked_up_and_not_the_potion():
    player = Player(YARD.replace("{b2: horn}", "{b4: hatchet}"))
    player.play("wick take hatchet")
    assert "hatchet is not made for throwing" in player.refused("wick throw it at the orc")


def test_the_order_of_play_is_told_where_each_has_a_turn():
    player = Player(rules="facing")
    told = player.play("who goes next")
    places = [told.index(player.creature(turn.actor).called) for turn in player.session.context.state.order]
    assert places == sorted(places)


def test_a_rule_of_this_game_comes_before_another_games_name_for_it():
    assert Player(rules="facing").play("rules opportunity attack").startswith("Squared off")


def test_a_word_that_is_no_topic_leads_to_the_page_that_uses_it():
    assert "`rules initiative`" in Player().refused("rules shuffled")


def test_a_prisoner_can_be_spoken_to_after_the_end():
    player = Player("{first: heroes, foes: [bandit]}", dice={20: (20,)})
    player.creature("bandit").hp = 1
    player.play("demand bandit")
    assert "`spare`" in player.refused("recruit bandit")
    player.refused("forgive him")
    player.play("ask him who sent him")
    assert player.session.world.story.prisoners[0].questioned


def test_what_an_examination_told_can_be_named_afterwards_and_not_before():
    post = "{text: It leans., found: {say: Footprints go north.}}"
    bank = f"{{text: Mud., things: {{post: {post}}}, exits: {{north: path, south: path}}}}"
    player = Player(
        f"{{start: bank, scenes: {{bank: {bank}, path: {{text: Reeds., exits: {{south: bank}}}}}}}}"
    )
    assert "nothing called" in player.refused("x footprints")
    assert "Footprints go north" in player.play("x post", "x footprints")
    assert "Reeds" in player.play("follow the footprints")


def test_what_the_introduction_says_you_have_is_not_called_scenery():
    player = Player("intro: You have the ring.\nparty: [brea]\nscenes: {bank: {text: Mud.}}")
    for line in ("drop ring", "wear the ring", "throw ring in mud"):
        assert "You have the ring safe" in player.refused(line)


def test_an_order_after_an_answer_does_not_answer_the_next_question():
    player = Player("yard", rules="riposte", reactions="ask")
    while not player.session.question:
        player.play("end")
    alone = Player("yard", rules="riposte", reactions="ask")
    while not alone.session.question:
        alone.play("end")
    alone.play("dodge")
    player.play("dodge then attack")
    assert alone.session.question
    assert player.state == alone.state


@pytest.mark.parametrize(
    "line", ["wick move to the wall", "move wick to the table", "wick attack", "wick cast"]
)
def test_an_order_to_a_hero_who_has_fled_is_refused(line):
    player = Player("{first: heroes, party: [brea, wick], foes: [bandit]}")
    player.creature("wick").morale, player.creature("wick").at = "fled", NOWHERE
    assert "Wick has fled" in player.refused(line)


def test_hiding_in_a_place_both_goes_there_and_hides():
    with Game.new("threshing-floor", seed=2, rules="facing") as game:
        events = game.send("I hide in the straw")["events"]
    assert [one.get("verb", "move") for one in events if one["type"] in ("move", "act")][:2] == [
        "move",
        "hide",
    ]

"""Naming by what the player can see, orders to stay put, and loose answers out of turn."""

import pytest

from solo.commands.parsing.reader import read
from solo.commands.readings import Answer, Do
from solo.model.commands import DECLINE, Option, Question
from tests.commands.playing import Player, first_step


@pytest.mark.parametrize(
    ("words", "id"),
    [
        ("the one on the left", "orc"),
        ("the one on the right", "archer"),
        ("the thug on the left", "thug"),
        ("the right-hand thug", "thug-2"),
        ("the rightmost thug", "thug-2"),
        ("the one at the top", "ash"),
    ],
)
def test_a_foe_is_named_by_its_side_of_the_map(words, id):
    assert first_step(Player(terminal=True), f"wick shoot {words}").target == id


def test_right_away_is_no_side():
    assert "Which thug" in Player(terminal=True).refused("wick shoot the thug right away")


def test_the_wounded_one_is_the_one_who_looks_it():
    player = Player(terminal=True)
    player.creature("orc").hp = 31  # The hound has fewer, and is unhurt.
    assert first_step(player, "wick shoot the wounded one").target == "orc"
    player.creature("orc").hp, player.creature("ash").hp = 39, 31  # Both are grazed, and the orc is nearer.
    assert first_step(player, "wick shoot the weakest").target == "orc"


@pytest.mark.parametrize("rules", ["squad", "facing", "riposte"])
@pytest.mark.parametrize("stay", ["but stay where I am", "without moving", "from here", "but don't move"])
def test_an_order_to_stay_put_is_kept(rules, stay):
    player = Player(rules=rules)
    while "brea attack orc" not in player.conversation.options():
        player.play("end")
    at = player.creature("brea").at
    player.refused(f"brea attack ash {stay}")
    player.refused(f"brea trip ash {stay}")
    player.play(f"brea attack {stay}")
    assert player.creature("brea").at == at


def test_all_that_is_not_nailed_down_is_all():
    player = Player("scenes: {a: {text: A shed., things: [rope, lantern], exits: {n: b}}, b: {ending: out}}")
    player.play("take everything that isn't nailed down")
    assert {"rope", "lantern"} <= set(player.session.world.party[0].items)


QUICK = ("quick", "cast mend at brea", "withdraw")
STRIKE, DASH = ("readied", "strike"), ("readied", "dash")


@pytest.mark.parametrize(
    ("asked", "line", "answer"),
    [
        (QUICK, "mend brea", "cast mend at brea"),
        (QUICK, "cast mend", "cast mend at brea"),
        (QUICK, "mend", "cast mend at brea"),
        (QUICK, "step back", "withdraw"),
        (QUICK, "back off", "withdraw"),
        (QUICK, "withdraw to b4", "withdraw to b4"),
        (QUICK, "step to b4", "withdraw to b4"),
        (QUICK, "b4", "withdraw to b4"),
        (QUICK, "no thanks", "pass"),
        (QUICK, "save it", "pass"),
        (QUICK, "", "pass"),
        (STRIKE, "yes", "strike"),
        (STRIKE, "now!", "strike"),
        (STRIKE, "fire", "strike"),
        (STRIKE, "shoot the orc", "strike"),
        (STRIKE, "let him have it", "strike"),
        (STRIKE, "not yet", "pass"),
        (STRIKE, "wait", "pass"),
        (STRIKE, "hold fire", "pass"),
        (DASH, "run", "dash"),
        (DASH, "run to b4", "dash to b4"),
        (DASH, "stay put", "pass"),
    ],
)
def test_a_loose_answer_out_of_turn(asked, line, answer):
    kind, *ids = asked
    ctx = Player().conversation.context()
    unlisted = tuple(f"{id} to b4" for id in ids if id in ("withdraw", "dash"))
    ctx.question = Question(kind, "wick", (DECLINE, *map(Option, ids)), "orc", unlisted=unlisted)
    reading = read(line, ctx)
    assert isinstance(reading, Do), reading
    assert list(reading.steps) == [Answer(answer)]


def test_yes_does_not_choose_between_quick_actions():
    ctx = Player().conversation.context()
    ctx.question = Question("quick", "wick", (DECLINE, *map(Option, QUICK[1:])), "orc")
    assert not isinstance(read("yes", ctx), Do)


def test_a_nested_menu_is_the_only_list_when_the_scene_is_shown_again():
    player = Player(
        "scenes: {a: {text: A., choices: {talk: {choices: {nod: Nod., frown: No.}}, go: {ending: out}}}}"
    )
    player.play("choose talk")
    shown = " ".join(block.words for block in player.conversation.resuming().text)
    assert "Frown" in shown
    assert "Talk" not in shown


@pytest.mark.parametrize("line", ["slip the porter a coin", "is he lying?", "try to talk him round"])
def test_loose_words_at_a_person_are_asked_about_once(line):
    player = Player(
        "{coins: 9, scenes: {a: {people: {porter: Stout.}, exits: {n: b}}, b: {ending: x}}}", True
    )
    assert "If it works" in player.refused(line)
    player.play("yes")
    assert player.session.world.story.minds["porter"].marks


def test_lying_to_a_foe_is_not_lying_down():
    Player().refused("lie to him")
